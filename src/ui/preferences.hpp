#pragma once

#include <cstdint>

#include "core/time.hpp"

namespace brolly::ui {

/// The colours of numbered tiles.
enum class TilePalette : std::uint8_t { standard, high_contrast, classic };

/// The settings that each screen must apply itself.
struct Preferences {
  int animation_percent = 100;
  /// Disables shaking, flashing, bouncing and particles. Sliding animations remain.
  bool has_reduced_motion = false;
  /// Shows a hint automatically when the player is idle.
  bool has_idle_hints = true;
  TilePalette tile_palette = TilePalette::standard;

  /// Scales `elapsed` by the animation speed. Game timers use unscaled time.
  [[nodiscard]] Duration scale_animation_time(Duration elapsed) const { return elapsed * animation_percent / 100; }
  bool operator==(const Preferences&) const = default;
};

}  // namespace brolly::ui
