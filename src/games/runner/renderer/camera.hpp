#pragma once

#include "core/geometry.hpp"
#include "games/runner/rules/units.hpp"

namespace brolly::runner {

[[nodiscard]] constexpr float to_metres(Length length) { return static_cast<float>(length) / metres(1); }
[[nodiscard]] constexpr Length from_metres(float length_metres) {
  return static_cast<Length>(length_metres * metres(1));
}

/// Returns 0 at kStartSpeed and 1 at kMaxSpeed.
[[nodiscard]] constexpr float get_speed_fraction(Length speed) {
  return static_cast<float>(speed - kStartSpeed) / (kMaxSpeed - kStartSpeed);
}

/// How the window is shared at the end of a run.
struct EndLayout {
  /// Where the camera puts the crash or the finish.
  Point focus;
  /// The result card is centred in this area. It is clear of `focus`.
  Rect card_area;
};

[[nodiscard]] EndLayout compute_end_layout(Rect bounds);

/// Projects course coordinates to canvas coordinates.
struct Camera {
  Rect viewport;
  /// Canvas units per metre of height, and per metre of a sprite.
  float scale = 1;
  /// Horizontal distances are multiplied by this. It is below 1 in a narrow viewport, where the course ahead would
  /// otherwise fit only with a tiny player.
  float x_compression = 1;
  /// Canvas units per pixel.
  float pixel_size = 1;
  /// The course position that projects to `anchor`.
  Length x = 0;
  Length y = 0;
  Point anchor;

  /// Keeps kLookaheadTicks of the course visible. `scale` depends only on `rect`, so that SVGs are rasterised once, and
  /// the anchor moves left as `speed` increases.
  [[nodiscard]] static Camera follow_player(Rect rect, float pixel_size, Length player_x, Length camera_y,
                                            Length speed);

  /// Moves by `fraction` of the way to the position in which (course_x, course_y) projects to `target`.
  void pan_toward(Length course_x, Length course_y, Point target, float fraction);

  /// Canvas units per metre along the course.
  [[nodiscard]] float get_x_scale() const { return scale * x_compression; }
  /// Snaps to pixels, so that all objects scroll by the same whole number of pixels at any `x`.
  [[nodiscard]] Point project_point(Length course_x, Length course_y) const;
  [[nodiscard]] Rect project_rect(Length left, Length right, Length bottom, Length top) const;
  /// Returns `length_metres` in canvas units, rounded to at least one whole pixel.
  [[nodiscard]] float project_length(float length_metres) const;
  /// Whether [left - margin, right + margin] overlaps the viewport.
  [[nodiscard]] bool is_visible(Length left, Length right, Length margin = metres(1)) const;
};

}  // namespace brolly::runner
