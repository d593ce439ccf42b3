#include "games/match3/renderer/background.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <format>
#include <string>
#include <string_view>

#include "core/random.hpp"
#include "core/tween.hpp"

namespace brolly::match3 {
namespace {

constexpr Colour kNightColour = rgb(0x14122e);
/// The width over the height of the ground image, which tiles horizontally.
constexpr float kGroundAspectRatio = 1.5F;
constexpr float kGroundHeightFraction = 0.44F;

/// Background sizes are fractions of this. A narrow window gets smaller images, which rasterise faster.
float get_reference_size(Rect rect) { return std::min(rect.width * 0.75F, rect.height); }

std::string get_svg_name(const WorldTheme& theme, std::string_view part) {
  return std::format("match3/scenery/{}_{}", theme.id, part);
}

/// Interpolates the colours of `from` and `to` by `fraction`. `night_glow`, from 0 to 1, is the brightness of the
/// dark theme's horizon.
void draw_sky(ui::DrawContext& context, Rect rect, const WorldTheme& from, const WorldTheme& to, float fraction,
              float night_glow) {
  const Colour sky_colour = mix(from.sky_colour, to.sky_colour, fraction);
  if (context.theme.is_dark) {
    context.canvas.fill_gradient(rect, kNightColour,
                                 mix(kNightColour, mix(rgb(0x4a48b0), sky_colour, 0.45F), night_glow));
    return;
  }
  context.canvas.fill_gradient(rect, sky_colour, mix(from.horizon_colour, to.horizon_colour, fraction));
  const float cloud_width = std::min(rect.width * 0.28F, 200.0F);
  for (const Point anchor : {Point{0.93F, 0.44F}, Point{0.04F, 0.42F}}) {
    context.canvas.draw_svg("match3/scenery/cloud",
                            Rect::from_centre(rect.get_point_at(anchor.x, anchor.y) + Point{0, cloud_width * 0.12F},
                                              cloud_width, cloud_width / 2));
  }
}

/// An even height in pixels gives an integer width, so that the tiles have no seams.
Size get_ground_size(const ui::Canvas& canvas, float approximate_height) {
  const float height = 2 * canvas.snap_to_pixel(approximate_height / 2);
  return {height * kGroundAspectRatio, height};
}

Size get_plant_size(Rect rect) { return {get_reference_size(rect) * 0.42F, get_reference_size(rect) * 0.63F}; }

/// Tiles the ground image across `rect`, with its lower edge at `bottom_y`.
void draw_ground(ui::Canvas& canvas, Rect rect, const WorldTheme& theme, float approximate_height, float bottom_y) {
  const auto [width, height] = get_ground_size(canvas, approximate_height);
  const int tile_count = width > 0 ? static_cast<int>(std::ceil(rect.width / width)) : 0;
  for (int index = 0; index < tile_count; ++index) {
    const float left = rect.x + width * static_cast<float>(index);
    canvas.draw_svg(get_svg_name(theme, "ground"), {left, canvas.snap_to_pixel(bottom_y) - height, width, height});
  }
}

/// Draws the ground and a plant on each side. They slide up from below `rect` as `progress` goes from 0 to 1.
void draw_foreground(ui::Canvas& canvas, Rect rect, const WorldTheme& theme, float progress) {
  const float height = get_reference_size(rect) * kGroundHeightFraction;
  draw_ground(canvas, rect, theme, height, rect.get_bottom() + height * (1 - ease::out(progress)));
  if (const float plant_progress = (progress - 0.3F) / 0.7F; plant_progress > 0) {
    const Size size = get_plant_size(rect);
    const float top = rect.get_bottom() - size.height * ease::out(plant_progress);
    canvas.draw_svg(get_svg_name(theme, "plant"), {rect.x - size.width * 0.3F, top, size.width, size.height});
    canvas.draw_svg(get_svg_name(theme, "plant"),
                    {rect.get_right() - size.width * 0.66F, top + size.height * 0.03F, size.width, size.height});
  }
}

/// In the dark theme, dims `rect` and draws stars above `skyline_y`.
void draw_night_overlay(ui::DrawContext& context, Rect rect, float skyline_y) {
  if (!context.theme.is_dark) {
    return;
  }
  context.canvas.fill_rect(rect, kNightColour.scale_alpha(0.62F));
  const float reference_size = get_reference_size(rect);
  Random random;
  for (int index = 0; index < 24; ++index) {
    const Point position{rect.x + rect.width * random.next_float(0, 1), random.next_float(rect.y, skyline_y)};
    const float size = reference_size * (index % 3 == 0 ? 0.018F : 0.01F);
    // Skips the rows that a title can be in, where a star looks like punctuation.
    if (position.y > 190 || (position.x > 500 && rect.width >= 1150)) {
      context.canvas.draw_svg("match3/spark", Rect::from_centre(position, size, size), {.opacity = 0.5F});
    }
  }
}

}  // namespace

void draw_background(ui::DrawContext& context, const WorldTransition& transition) {
  const auto [from_index, to_index, progress] = transition;
  const Rect rect = context.canvas.get_bounds();
  // A brighter night sky would have the colour of the cards on it.
  draw_sky(context, rect, get_world_theme(from_index), get_world_theme(to_index), progress, 0.3F);
  draw_foreground(context.canvas, rect, get_world_theme(progress < 0.5F ? from_index : to_index),
                  std::abs(2 * progress - 1));
  draw_night_overlay(context, rect, rect.get_bottom() - get_reference_size(rect) * 0.63F);
}

void draw_scenery(ui::DrawContext& context, Rect rect, int world_index) {
  const WorldTheme& theme = get_world_theme(world_index);
  draw_sky(context, rect, theme, theme, 0, 1);
  draw_foreground(context.canvas, rect, theme, 1);
  if (context.theme.is_dark) {
    context.canvas.fill_rect(rect, kNightColour.scale_alpha(0.25F));
  }
}

void prefetch_background(render::Canvas& canvas, int world_index) {
  const Rect rect = canvas.get_bounds();
  const WorldTheme& theme = get_world_theme(world_index);
  canvas.prefetch_svg(get_svg_name(theme, "ground"),
                      get_ground_size(canvas, get_reference_size(rect) * kGroundHeightFraction));
  canvas.prefetch_svg(get_svg_name(theme, "plant"), get_plant_size(rect));
}

void draw_map_background(ui::DrawContext& context, int world_index, float horizon_y) {
  constexpr float kGroundHeight = 200;
  ui::Canvas& canvas = context.canvas;
  const WorldTheme& theme = get_world_theme(world_index);
  const Rect bounds = canvas.get_bounds();
  Rect land = bounds;
  draw_sky(context, land.cut_top(horizon_y + kGroundHeight * 0.6F), theme, theme, 0, 1);
  canvas.fill_rect(land, theme.land_colour);
  draw_ground(canvas, bounds, theme, kGroundHeight, horizon_y + kGroundHeight * 0.8F);

  // A jittered grid distributes the plants evenly, and row-major order draws them back to front.
  constexpr Size kGridSpacing{150, 92};
  Random random{Seed{static_cast<std::uint64_t>(world_index)}};
  const CellRange grid{static_cast<int>(land.height / kGridSpacing.height) + 1,
                       static_cast<int>(land.width / kGridSpacing.width) + 2};
  for (const Cell cell : grid) {
    const Point base{
        (static_cast<float>(cell.column) + random.next_float(-0.3F, 0.3F) + static_cast<float>(cell.row % 2) / 2) *
            kGridSpacing.width,
        land.y + (static_cast<float>(cell.row) + random.next_float(0.4F, 0.9F)) * kGridSpacing.height};
    const bool is_near_edge = std::min(base.x, bounds.width - base.x) < bounds.width * 0.1F;
    if (is_near_edge || random.next_bool(2, 3)) {
      const Size size = is_near_edge ? Size{120, 180} : Size{54, 54};
      canvas.draw_svg(get_svg_name(theme, is_near_edge ? "plant" : "tuft"),
                      {base.x - size.width / 2, base.y - size.height, size.width, size.height});
    }
  }
  draw_night_overlay(context, bounds, horizon_y - kGroundHeight * 0.2F);
}

}  // namespace brolly::match3
