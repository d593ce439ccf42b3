#include "games/runner/renderer/camera.hpp"

#include <algorithm>
#include <cmath>

#include "games/runner/rules/course_generator.hpp"

namespace brolly::runner {
namespace {

/// The player's x position as a fraction of the viewport width.
constexpr float kAnchorFractionAtStart = 0.3F;
constexpr float kAnchorFractionAtMaxSpeed = 0.11F;
constexpr float kMinMetresAhead = to_metres(kMaxSpeed * kLookaheadTicks + kPlayerHalfWidth);
constexpr float kMinViewHeightMetres = 12.5F;
/// Below this scale the player is hard to read, so the course is compressed horizontally instead.
constexpr float kMinReadableScale = 46;
/// These keep the ends of the generated course outside the viewport.
constexpr float kMaxMetresAhead = to_metres(kGenerateAheadDistance) - 4;
constexpr float kMaxMetresBehind = to_metres(kKeepBehindDistance) - 4;

/// Returns the nearest distance to `margin` between the viewport's left edge and the player that hides the course's
/// ends.
float clamp_left_margin(float margin, float viewport_width, float x_scale) {
  return std::max(std::min(margin, kMaxMetresBehind * x_scale), viewport_width - kMaxMetresAhead * x_scale);
}

}  // namespace

EndLayout compute_end_layout(Rect bounds) {
  constexpr Size kCardSize{560, 680};
  constexpr float kMinSceneWidth = 220;
  constexpr float kMinSceneHeight = 172;
  Rect scene_area = bounds;
  if (bounds.width >= kCardSize.width + kMinSceneWidth) {
    const Rect card_area = scene_area.cut_right(std::max(kCardSize.width, bounds.width / 2));
    return {scene_area.get_point_at(0.5F, 0.6F), card_area.inset(12)};
  }
  const float scene_height =
      std::clamp(bounds.height - kCardSize.height, kMinSceneHeight, std::max(kMinSceneHeight, bounds.height / 2));
  const Rect card_area = scene_area.cut_bottom(bounds.height - scene_height);
  return {scene_area.get_point_at(0.5F, 0.68F), card_area.inset(12)};
}

Camera Camera::follow_player(Rect rect, float pixel_size, Length player_x, Length camera_y, Length speed) {
  const float fitting_scale =
      std::min(rect.width * (1 - kAnchorFractionAtMaxSpeed) / kMinMetresAhead, rect.height / kMinViewHeightMetres);
  const float x_scale = std::max(fitting_scale, rect.width / (kMaxMetresAhead + kMaxMetresBehind));
  const float scale = std::max(x_scale, kMinReadableScale);
  const float left_margin = clamp_left_margin(
      rect.width * std::lerp(kAnchorFractionAtStart, kAnchorFractionAtMaxSpeed, get_speed_fraction(speed)), rect.width,
      x_scale);
  // In a tall viewport, most of the extra height goes to the sky.
  const float bottom_margin = std::max(0.28F * rect.height, 0.36F * rect.height - scale);
  return {.viewport = rect,
          .scale = scale,
          .x_compression = x_scale / scale,
          .pixel_size = pixel_size,
          .x = player_x,
          .y = camera_y,
          .anchor = {rect.x + left_margin, rect.get_bottom() - bottom_margin}};
}

void Camera::pan_toward(Length course_x, Length course_y, Point target, float fraction) {
  const float target_x = viewport.x + clamp_left_margin(target.x - viewport.x, viewport.width, get_x_scale());
  x += from_metres((to_metres(course_x - x) - (target_x - anchor.x) / get_x_scale()) * fraction);
  y += from_metres((to_metres(course_y - y) + (target.y - anchor.y) / scale) * fraction);
}

Point Camera::project_point(Length course_x, Length course_y) const {
  const auto get_pixel_offset = [this](Length position, Length origin, float units_per_metre) {
    const double pixels_per_length = double{units_per_metre} / pixel_size / metres(1);
    return static_cast<float>(std::round(static_cast<double>(position) * pixels_per_length) -
                              std::round(static_cast<double>(origin) * pixels_per_length));
  };
  return {(std::round(anchor.x / pixel_size) + get_pixel_offset(course_x, x, get_x_scale())) * pixel_size,
          (std::round(anchor.y / pixel_size) - get_pixel_offset(course_y, y, scale)) * pixel_size};
}

Rect Camera::project_rect(Length left, Length right, Length bottom, Length top) const {
  const Point from = project_point(left, top);
  const Point to = project_point(right, bottom);
  return {from.x, from.y, to.x - from.x, to.y - from.y};
}

float Camera::project_length(float length_metres) const {
  return std::max(1.0F, std::round(length_metres * scale / pixel_size)) * pixel_size;
}

bool Camera::is_visible(Length left, Length right, Length margin) const {
  // `margin` is for the overhang of sprites, which are not compressed.
  const float overhang = to_metres(margin) * scale;
  return project_point(right, 0).x + overhang >= viewport.x &&
         project_point(left, 0).x - overhang <= viewport.get_right();
}

}  // namespace brolly::runner
