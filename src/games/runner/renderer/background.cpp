#include "games/runner/renderer/background.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <string>

#include "core/tween.hpp"
#include "games/runner/renderer/ambience.hpp"
#include "games/runner/renderer/parallax.hpp"
#include "games/runner/renderer/sky.hpp"
#include "games/runner/renderer/weather.hpp"
#include "games/runner/rules/course_generator.hpp"

namespace brolly::runner {
namespace {

// Sizes are in background units.
constexpr Size kLandmarkSize{280, 600};
constexpr float kLandmarkOffsetY = 110;
constexpr float kLandmarkParallax = 0.55F;
constexpr float kMistHeight = 64;
/// A landmark is off the screen at this distance in every viewport.
constexpr Length kMaxLandmarkDistance = kGenerateAheadDistance - metres(10);
/// A landmark passes the centre of the screen this far before its zone, so that the zone's banner does not cover it.
constexpr Length kLandmarkLead = metres(7);

/// A row of tiles. Each has an SVG named STEM-INDEX, and one with its lit windows named STEM-INDEX-lights.
struct SkylineLayer {
  std::string_view file_stem;
  int tile_count;
  Size tile_size;
  /// The scroll speed as a fraction of the course's.
  float parallax;
  /// The distance of the baseline below the camera anchor.
  float offset_y;
  /// The blend factor of the layer's tint toward the sky colour.
  float haze;
  /// How much of the tiles' own colours shows through the tint by day. At 0, they are only silhouettes.
  float colour_strength;
};
constexpr SkylineLayer kFarLayer{"far", 3, {480, 300}, 0.06F, -70, 0.62F, 0};
constexpr SkylineLayer kMiddleLayer{"middle", 3, {480, 240}, 0.17F, 12, 0.42F, 0.34F};
constexpr SkylineLayer kNearLayer{"near", 2, {480, 240}, 0.38F, 200, 0, 0.3F};

float get_baseline_y(const SceneContext& scene, float offset_y, float parallax) {
  const float parallax_offset =
      std::clamp(to_metres(scene.camera.y), -8.0F, 8.0F) * scene.camera.scale * parallax * 0.6F;
  return scene.canvas.snap_to_pixel(scene.camera.anchor.y + offset_y * get_background_scale(scene) + parallax_offset);
}

float get_baseline_y(const SceneContext& scene, const SkylineLayer& layer) {
  return get_baseline_y(scene, layer.offset_y, layer.parallax);
}

Colour get_skyline_colour(const SceneContext& scene, float haze) {
  const SkyPalette& palette = scene.environment.palette;
  return mix(palette.skyline, mix(palette.sky, palette.horizon, 0.4F), haze * (1 - 0.5F * scene.environment.darkness));
}

std::string get_tile_name(District district, const SkylineLayer& layer, std::int64_t index) {
  return get_district_svg_name(district, std::format("{}-{}", layer.file_stem,
                                                     (index % layer.tile_count + layer.tile_count) % layer.tile_count));
}

/// Draws the SVG, then its silhouette as a translucent `tint`, so that the lighting needs no rasterisation.
void draw_tinted_svg(const SceneContext& scene, const std::string& svg_name, Rect rect, Colour tint,
                     float colour_strength) {
  const Environment& environment = scene.environment;
  if (colour_strength > 0) {
    scene.canvas.draw_svg(svg_name, rect);
  }
  scene.canvas.draw_svg(
      svg_name, rect,
      {.opacity = 1 - colour_strength * (1 - 0.62F * environment.darkness) * (1 - 0.3F * environment.conditions.fog),
       .tint = tint});
}

void draw_layer_tiles(const SceneContext& scene, District district, const SkylineLayer& layer, Rect area) {
  const Size size = scale_to_canvas(scene, layer.tile_size);
  const float top = get_baseline_y(scene, layer) - size.height;
  const float brightness = scene.environment.get_lamp_brightness() * (1 - 0.4F * scene.environment.conditions.fog);
  for_each_cell(scene, get_scroll_offset(scene, layer.parallax), size.width, [&](std::int64_t index, float left) {
    const Rect rect{left, top, size.width, size.height};
    if (rect.get_right() < area.x || rect.x > area.get_right()) {
      return;
    }
    const std::string svg_name = get_tile_name(district, layer, index);
    draw_tinted_svg(scene, svg_name, rect, get_skyline_colour(scene, layer.haze), layer.colour_strength);
    if (brightness > 0) {
      scene.canvas.draw_svg(svg_name + "-lights", rect,
                            {.opacity = (0.52F + 0.6F * layer.haze) * brightness, .tint = kLampColour});
    }
  });
}

/// Fades the base of `layer` into `colour`, and fills the area below it down to `bottom`.
void draw_layer_base(const SceneContext& scene, const SkylineLayer& layer, Colour colour, Colour bottom_colour,
                     float bottom) {
  const Rect rect = scene.camera.viewport;
  const float baseline_y = get_baseline_y(scene, layer);
  const float mist_height = kMistHeight * get_background_scale(scene);
  scene.canvas.fill_gradient({rect.x, baseline_y - mist_height, rect.width, mist_height}, colour.scale_alpha(0),
                             colour);
  scene.canvas.fill_gradient({rect.x, baseline_y, rect.width, bottom - baseline_y}, colour, bottom_colour);
}

Colour get_street_colour(const SceneContext& scene) {
  return mix(scene.environment.palette.skyline, rgb(0x1c1830), 0.35F);
}

void draw_skyline(const SceneContext& scene, District district, Rect area) {
  if (area.width <= 0) {
    return;
  }
  const auto clip = scene.canvas.push_clip(area);
  const float far_y = get_baseline_y(scene, kFarLayer);
  const float middle_y = get_baseline_y(scene, kMiddleLayer);
  const Colour horizon_colour = scene.environment.palette.horizon;
  const bool has_sea = district == District::docks;
  draw_sky_ambience(scene, district, far_y);
  draw_layer_tiles(scene, district, kFarLayer, area);
  if (has_sea) {
    draw_sea(scene, far_y);
  } else {
    const Colour mist_colour = mix(get_skyline_colour(scene, kFarLayer.haze), horizon_colour, 0.55F);
    draw_layer_base(scene, kFarLayer, mist_colour, mist_colour, middle_y);
  }
  draw_ground_ambience(scene, district, far_y, get_skyline_colour(scene, kFarLayer.haze));
  draw_layer_tiles(scene, district, kMiddleLayer, area);
  if (!has_sea) {
    const Colour mist_colour = mix(get_skyline_colour(scene, kMiddleLayer.haze), horizon_colour, 0.25F);
    draw_layer_base(scene, kMiddleLayer, mist_colour, get_skyline_colour(scene, 0.3F),
                    get_baseline_y(scene, kNearLayer));
  }
  draw_fog(scene, middle_y);
  draw_layer_tiles(scene, district, kNearLayer, area);
  if (!has_sea) {
    draw_layer_base(scene, kNearLayer, get_street_colour(scene), mix(get_street_colour(scene), rgb(0x1c1830), 0.5F),
                    area.get_bottom());
  }
}

/// Returns the canvas x of the centre of the landmark at `course_x`.
float project_landmark_x(const SceneContext& scene, Length course_x) {
  const Camera& camera = scene.camera;
  const float half_span = (camera.viewport.width + scale_to_canvas(scene, kLandmarkSize).width) / 2;
  const float units_per_metre =
      std::max(kLandmarkParallax * camera.get_x_scale(), half_span / to_metres(kMaxLandmarkDistance));
  return scene.canvas.snap_to_pixel(camera.viewport.get_centre().x + to_metres(course_x - camera.x) * units_per_metre);
}

void draw_landmark(const SceneContext& scene, float centre_x) {
  const Size size = scale_to_canvas(scene, kLandmarkSize);
  const Rect viewport = scene.camera.viewport;
  const Rect rect{centre_x - size.width / 2,
                  get_baseline_y(scene, kLandmarkOffsetY, kMiddleLayer.parallax) - size.height, size.width,
                  size.height};
  if (rect.get_right() < viewport.x || rect.x > viewport.get_right()) {
    return;
  }
  const std::string svg_name = get_district_svg_name(scene.backdrop.district, "landmark");
  draw_tinted_svg(scene, svg_name, rect, get_skyline_colour(scene, 0.3F), 0.78F);
  if (const float brightness = scene.environment.get_lamp_brightness(); brightness > 0) {
    scene.canvas.draw_svg(svg_name + "-lights", rect, {.opacity = brightness});
  }
  const float plinth_top = rect.get_bottom() - 2 * scene.camera.pixel_size;
  // The foot of the landmark, which shows through a gap, fades into its plinth.
  const Colour plinth_colour = scene.environment.palette.skyline;
  scene.canvas.fill_gradient(Rect{rect}.cut_bottom(rect.height * 0.14F), plinth_colour.scale_alpha(0), plinth_colour);
  scene.canvas.fill_gradient({rect.x, plinth_top, rect.width, viewport.get_bottom() - plinth_top}, plinth_colour,
                             get_street_colour(scene));
}

}  // namespace

Backdrop find_backdrop(const Course& course, Length x) {
  const Zone& zone = course.get_zone(x + kLandmarkLead + kMaxLandmarkDistance);
  // The first landmark is further on, to keep it clear of the title card.
  return {course.get_zone(zone.start_x - 1).district, zone.district,
          zone.start_x == 0 ? metres(13) : zone.start_x - kLandmarkLead};
}

float get_sky_blend_fraction(const Backdrop& backdrop, Length x) {
  constexpr float kBlendMetres = 30;
  return ease::in_out(std::clamp(to_metres(x - backdrop.landmark_x.value_or(0)) / kBlendMetres + 0.5F, 0.0F, 1.0F));
}

void draw_background(const SceneContext& scene) {
  const Backdrop& backdrop = scene.backdrop;
  Rect area = scene.camera.viewport;
  draw_sky(scene, get_baseline_y(scene, kFarLayer));
  if (!backdrop.landmark_x) {
    draw_skyline(scene, backdrop.district, area);
    return;
  }
  const float landmark_x = project_landmark_x(scene, *backdrop.landmark_x);
  if (backdrop.previous_district != backdrop.district) {
    draw_skyline(scene, backdrop.previous_district, area.cut_left(std::clamp(landmark_x - area.x, 0.0F, area.width)));
  }
  draw_skyline(scene, backdrop.district, area);
  draw_landmark(scene, landmark_x);
}

void prefetch_background(const SceneContext& scene, District district) {
  const render::DrawParams tinted{.tint = kWhite};
  // The landmark is needed only until it has passed.
  if (district != scene.backdrop.district || scene.backdrop.landmark_x > scene.camera.x) {
    const std::string svg_name = get_district_svg_name(district, "landmark");
    const Size size = scale_to_canvas(scene, kLandmarkSize);
    scene.canvas.prefetch_svg(svg_name, size);
    scene.canvas.prefetch_svg(svg_name, size, tinted);
    scene.canvas.prefetch_svg(svg_name + "-lights", size);
  }
  prefetch_ambience(scene, district);
  prefetch_fog(scene);
  for (const SkylineLayer& layer : {kFarLayer, kMiddleLayer, kNearLayer}) {
    const Size size = scale_to_canvas(scene, layer.tile_size);
    for (int index = 0; index < layer.tile_count; ++index) {
      const std::string svg_name = get_tile_name(district, layer, index);
      if (layer.colour_strength > 0) {
        scene.canvas.prefetch_svg(svg_name, size);
      }
      scene.canvas.prefetch_svg(svg_name, size, tinted);
      scene.canvas.prefetch_svg(svg_name + "-lights", size, tinted);
    }
  }
}

}  // namespace brolly::runner
