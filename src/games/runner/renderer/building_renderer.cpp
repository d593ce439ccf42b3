#include "games/runner/renderer/building_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <string>

#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

using ui::kNavy;

constexpr Colour kCrumblingColour = rgb(0x7d7078);
/// Each district has this many SVGs of a wall section, each with a second SVG of its lights.
constexpr int kBayVariantCount = 3;
constexpr Size kTrimSize{1, 0.64F};
constexpr Sprite kRoofTilesSprite{"runner/roof-tiles", {1, 3}};
constexpr float kSlabMetres = 0.2F;

/// A building's wall in canvas coordinates. `noise_index` seeds its decoration.
struct Facade {
  Rect rect;
  Colour colour;
  District district;
  std::int64_t noise_index;
  bool is_crumbling;
};

/// 2.4 m by 2.2 m, rounded so that bays abut exactly.
Size get_bay_size(const Camera& camera) { return {12 * camera.project_length(0.2F), 11 * camera.project_length(0.2F)}; }

std::string get_bay_name(District district, int variant) {
  return get_district_svg_name(district, std::format("bay-{}", variant));
}

/// Calls `draw(rect, variant, noise_index)` for each visible bay.
void for_each_bay(const SceneContext& scene, const Facade& facade, const auto& draw) {
  const Camera& camera = scene.camera;
  const Size size = get_bay_size(camera);
  const int column_count = static_cast<int>((facade.rect.width - camera.project_length(0.3F)) / size.width);
  const float margin = (facade.rect.width - static_cast<float>(column_count) * size.width) / 2;
  const Point origin =
      facade.rect.get_origin() +
      Point{std::floor(margin / camera.pixel_size + 0.25F) * camera.pixel_size, camera.project_length(0.5F)};
  const int first_variant = hash_to_unit_float(facade.noise_index, 1) < 0.5F ? 0 : 1;
  for (int column = 0; column < column_count; ++column) {
    Rect rect{origin.x + static_cast<float>(column) * size.width, origin.y, size.width, size.height};
    if (rect.get_right() < camera.viewport.x || rect.x > camera.viewport.get_right()) {
      continue;
    }
    for (int storey = 0; rect.y < camera.viewport.get_bottom(); ++storey, rect.y += size.height) {
      // The two kinds of window alternate, and the ornament of variant 2 is rarer.
      const std::int64_t noise_index = facade.noise_index + column * 131 + storey;
      const bool is_ornament = (column + storey) % 3 == 1 && hash_to_unit_float(noise_index, 6) < 0.7F;
      draw(rect, is_ornament ? 2 : (first_variant + storey + column / 2) % 2, noise_index);
    }
  }
}

void draw_wall(const SceneContext& scene, const Facade& facade) {
  const Camera& camera = scene.camera;
  render::Canvas& canvas = scene.canvas;
  canvas.fill_rect(facade.rect, facade.colour);
  for_each_bay(scene, facade, [&](Rect rect, int variant, std::int64_t /*noise_index*/) {
    if (facade.is_crumbling) {
      scene.draw_sprite({"runner/window-boarded", {0.91F, 1.43F}}, rect.get_centre());
    } else {
      canvas.draw_svg(get_bay_name(facade.district, variant), rect);
    }
  });
  Rect sides = facade.rect;
  canvas.fill_rect(sides.cut_left(camera.project_length(0.1F)), scene.environment.palette.horizon.scale_alpha(0.4F));
  canvas.fill_rect(sides.cut_right(camera.project_length(0.2F)), kNavy.scale_alpha(0.28F));

  // The wall darkens toward the street, which keeps the eye on the roofs.
  const Colour top_shade = scene.environment.get_shade_colour();
  Colour bottom_shade = top_shade;
  bottom_shade.alpha = static_cast<std::uint8_t>(std::lerp(top_shade.alpha, 255, 0.5));
  Rect shaded_area = facade.rect;
  canvas.fill_gradient(shaded_area.cut_top(camera.project_length(6)), top_shade, bottom_shade);
  canvas.fill_rect(shaded_area, bottom_shade);

  if (const float brightness = scene.environment.get_lamp_brightness(); brightness > 0 && !facade.is_crumbling) {
    for_each_bay(scene, facade, [&](Rect rect, int variant, std::int64_t noise_index) {
      if (hash_to_unit_float(noise_index, 2) < 0.7F * brightness) {
        canvas.draw_svg(get_bay_name(facade.district, variant) + "-lights", rect);
      }
    });
  }
}

Rect get_slab_rect(const Camera& camera, const Facade& facade) {
  const float overhang = camera.project_length(0.1F);
  return {facade.rect.x - overhang, facade.rect.y, facade.rect.width + 2 * overhang,
          camera.project_length(kSlabMetres)};
}

void draw_trim(const SceneContext& scene, const Facade& facade) {
  Rect rect = get_slab_rect(scene.camera, facade);
  rect.height = scene.camera.project_length(kTrimSize.height);
  scene.draw_tiles({get_district_svg_name(facade.district, "trim"), kTrimSize}, rect);
}

/// The slab marks the collision surface, so it is bright in all lighting, and outlined against a bright sky.
void draw_slab(const SceneContext& scene, const Facade& facade) {
  const Camera& camera = scene.camera;
  const Rect slab = get_slab_rect(camera, facade);
  scene.canvas.fill_rounded_rect(slab.inset(-camera.project_length(0.03F)), camera.project_length(0.08F), kNavy);
  scene.canvas.fill_rounded_rect(slab, camera.project_length(0.05F), facade.is_crumbling ? ui::kGold : kStoneColour);
  const float pitch = camera.project_length(0.7F);
  for (Rect stripe{facade.rect.x + pitch / 4, slab.y, camera.project_length(0.32F), slab.height};
       facade.is_crumbling && stripe.get_right() < facade.rect.get_right(); stripe.x += pitch) {
    scene.canvas.fill_rect(stripe, kNavy);
  }
}

/// Draws the tiles in vertical strips, whose stepped tops the boards along the surface then cover.
void draw_pitched_roof(const SceneContext& scene, const Roof& roof, float eaves_y) {
  constexpr Length kStripWidth = cm(50);
  const Camera& camera = scene.camera;
  const float tiles_left = camera.project_point(roof.left, 0).x;
  const float tiles_top = camera.project_point(0, roof.top + std::max({Length{0}, roof.ridge_rise, roof.end_rise})).y;
  for (Length left = roof.left; left < roof.right; left += kStripWidth) {
    if (const Length right = std::min(left + kStripWidth, roof.right); camera.is_visible(left, right, 0)) {
      Rect strip = camera.project_rect(left, right, 0, std::min(roof.get_top(left), roof.get_top(right)) - cm(5));
      strip.height = eaves_y - strip.y;
      const auto clip = scene.canvas.push_clip(strip);
      const float tile_width = camera.project_length(kRoofTilesSprite.size.width);
      const float first_tile_x = tiles_left + std::floor((strip.x - tiles_left) / tile_width) * tile_width;
      scene.draw_tiles(kRoofTilesSprite,
                       {first_tile_x, tiles_top, strip.get_right() - first_tile_x, eaves_y - tiles_top});
      scene.canvas.fill_rect(strip, scene.environment.get_shade_colour());
    }
  }
  const auto draw_boards = [&](Length depth, float thickness, Colour colour) {
    const auto get_corner = [&](Length x) { return camera.project_point(x, roof.get_top(x) - depth); };
    const Point ridge = get_corner(roof.left + roof.ridge_offset);
    scene.draw_long_line(get_corner(roof.left), ridge, thickness, colour);
    scene.draw_long_line(ridge, get_corner(roof.right), thickness, colour);
  };
  draw_boards(cm(15), 0.36F, kNavy);
  draw_boards(cm(10), kSlabMetres, kStoneColour);
}

void draw_cracks_and_debris(const SceneContext& scene, const Facade& facade, const Roof& roof) {
  const Camera& camera = scene.camera;
  for (Point anchor = facade.rect.get_origin() + Point{camera.project_length(0.9F), camera.project_length(2.8F)};
       anchor.x < facade.rect.get_right() - camera.project_length(0.6F); anchor.x += camera.project_length(2.9F)) {
    scene.canvas.draw_svg("runner/crack", scene.get_bottom_anchored_rect(anchor, 1.2F, 2.6F));
  }
  if (scene.player_x < roof.left || scene.has_reduced_motion) {
    return;
  }
  for (int puff = 0; puff < 16; ++puff) {
    const float age = scene.get_cycle_phase(1.1, hash_to_unit_float(puff, 4));
    const Point position =
        facade.rect.get_point_at(hash_to_unit_float(puff, 5), 0) + Point{0, (0.3F + age * age * 3.5F) * camera.scale};
    scene.canvas.fill_circle(position, camera.project_length(puff % 2 == 0 ? 0.1F : 0.26F),
                             kStoneColour.scale_alpha((puff % 2 == 0 ? 1 : 0.4F) * (1 - age)));
  }
}

}  // namespace

void draw_building(const SceneContext& scene, const Roof& roof) {
  const Camera& camera = scene.camera;
  const bool is_crumbling = roof.sink_depth > 0;
  const Length wall_top =
      roof.is_pitched() ? roof.top + std::min(Length{0}, roof.end_rise) - cm(30) : roof.get_top(scene.player_x);
  Facade facade{camera.project_rect(roof.left, roof.right, 0, wall_top),
                is_crumbling ? kCrumblingColour : get_district_theme(roof.district).wall_colours.at(roof.colour_index),
                roof.district, roof.left / cm(1), is_crumbling};
  facade.rect.height = std::max(0.0F, camera.viewport.get_bottom() - facade.rect.y);
  if (is_crumbling && scene.player_x > roof.left && scene.player_x < roof.right) {
    facade.rect.x += scene.canvas.snap_to_pixel(scene.get_sine_wave(13) * camera.scale * 0.04F);
  }
  draw_wall(scene, facade);
  if (is_crumbling) {
    draw_cracks_and_debris(scene, facade, roof);
  } else {
    draw_trim(scene, facade);
  }
  if (roof.is_pitched()) {
    draw_pitched_roof(scene, roof, facade.rect.y + camera.project_length(0.12F));
  } else {
    draw_slab(scene, facade);
  }
}

void prefetch_buildings(const SceneContext& scene, District district) {
  for (int variant = 0; variant < kBayVariantCount; ++variant) {
    scene.canvas.prefetch_svg(get_bay_name(district, variant), get_bay_size(scene.camera));
    scene.canvas.prefetch_svg(get_bay_name(district, variant) + "-lights", get_bay_size(scene.camera));
  }
  scene.prefetch_sprite({get_district_svg_name(district, "trim"), kTrimSize});
  scene.prefetch_sprite(kRoofTilesSprite);
}

}  // namespace brolly::runner
