#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

#include "core/colour.hpp"
#include "games/runner/renderer/camera.hpp"
#include "games/runner/renderer/environment.hpp"
#include "games/runner/rules/district.hpp"
#include "render/canvas.hpp"

namespace brolly::runner {

inline constexpr Colour kOffWhite = rgb(0xfff3dc);
inline constexpr Colour kStoneColour = rgb(0xf6e3c3);
inline constexpr Colour kLampColour = rgb(0xffd983);

/// An SVG and its size on the course, in metres.
struct Sprite {
  std::string_view svg_name;
  Size size;
};

// Soft discs, which are drawn tinted.
inline constexpr Sprite kLargeGlowSprite{"runner/glow", {3.6F, 3.6F}};
inline constexpr Sprite kSmallGlowSprite{"runner/glow", {2.2F, 2.2F}};
inline constexpr Sprite kImpactSprite{"runner/impact", {2.6F, 2.6F}};

/// The districts that the background shows. The landmark of `district` hides the seam between the two.
struct Backdrop {
  District previous_district = District::old_town;
  District district = District::old_town;
  /// Without a landmark, only `district` is visible.
  std::optional<Length> landmark_x;
};

/// The player's last bounce, which dents the awning or bursts the balloons at `x`.
struct Bounce {
  Length x = 0;
  /// From 0 to 1, where the awning is at rest.
  float progress = 1;
};

/// The inputs of all scenery drawing, which is stateless.
struct SceneContext {
  render::Canvas& canvas;
  Camera camera;
  Environment environment;
  Backdrop backdrop;
  /// Seconds since the start of the run.
  double time = 0;
  Length player_x = 0;
  bool has_reduced_motion = false;
  Bounce bounce;

  /// Returns a sawtooth wave of `time`, in [0, 1). `phase` is in cycles.
  [[nodiscard]] float get_cycle_phase(double frequency_hz, double phase = 0) const {
    const double cycles = time * frequency_hz + phase;
    return static_cast<float>(cycles - std::floor(cycles));
  }
  /// Returns a sine wave of `time`, in [-1, 1], or 0 with reduced motion.
  [[nodiscard]] float get_sine_wave(double frequency_hz, double phase = 0) const {
    return has_reduced_motion ? 0 : std::sin(get_cycle_phase(frequency_hz, phase) * 6.2832F);
  }
  /// Returns the rectangle whose bottom centre is `anchor`. `width` and `height` are in metres.
  [[nodiscard]] Rect get_bottom_anchored_rect(Point anchor, float width, float height) const {
    return {anchor.x - camera.project_length(width / 2), anchor.y - camera.project_length(height),
            camera.project_length(width), camera.project_length(height)};
  }
  /// Returns the rectangle from `top_centre` to the bottom of the viewport. `width` is in metres.
  [[nodiscard]] Rect get_column_rect(Point top_centre, float width) const {
    return {top_centre.x - camera.project_length(width / 2), top_centre.y, camera.project_length(width),
            std::max(0.0F, camera.viewport.get_bottom() - top_centre.y)};
  }

  /// Draws `sprite` with its point at the fractions `params.pivot` on `position`.
  void draw_sprite(const Sprite& sprite, Point position, const render::DrawParams& params = {}) const;
  /// Stands `sprite` on the bottom centre of `box`, and compresses it like the course so that it matches the box.
  void draw_hazard_sprite(const Sprite& sprite, Rect box) const;
  /// Repeats `sprite` without seams from the top left of `area`, and clips it to `area`.
  void draw_tiles(const Sprite& sprite, Rect area, const render::DrawParams& params = {}) const;
  /// Draws a long line in short pieces, so that its textures are small. `thickness` is in metres.
  void draw_long_line(Point from, Point to, float thickness, Colour colour) const;
  /// Rasterises `sprite` in the background, for any of the functions above.
  void prefetch_sprite(const Sprite& sprite, const render::DrawParams& params = {}) const;
};

}  // namespace brolly::runner
