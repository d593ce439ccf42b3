#pragma once

#include <cstdint>

#include "core/colour.hpp"
#include "core/random.hpp"
#include "games/runner/renderer/district_theme.hpp"
#include "games/runner/rules/district.hpp"

namespace brolly::runner {

// Values of Conditions::time_of_day, which is in [0, 1).
inline constexpr float kNoon = 0.1F;
inline constexpr float kDusk = 0.36F;
inline constexpr float kMidnight = 0.62F;
inline constexpr float kDawn = 0.87F;

/// The time of day and the weather. They have no effect on the rules.
struct Conditions {
  float time_of_day = kNoon;
  /// Intensities from 0 to 1.
  float rain = 0;
  float fog = 0;

  /// Returns the conditions `time` seconds into a run. Every run starts in clear weather between dawn and dusk.
  [[nodiscard]] static Conditions from_run_time(Seed seed, double time);
};

/// The lighting of one frame.
struct Environment {
  Conditions conditions;
  SkyPalette palette;
  /// From 0 by day to 1 at night.
  float darkness = 0;

  /// `blend_fraction` is from 0 for the palette of `from` to 1 for that of `to`.
  [[nodiscard]] static Environment from_conditions(Conditions conditions, District from, District to,
                                                   float blend_fraction);

  /// Returns a building's `colour` darkened by night and rain.
  [[nodiscard]] Colour apply_lighting(Colour colour) const;
  /// Returns the translucent colour that darkens a sprite below it as `apply_lighting` would.
  [[nodiscard]] Colour get_shade_colour() const;
  [[nodiscard]] Colour get_fog_colour() const;
  /// The brightness of lamps and lit windows, from 0 to 1.
  [[nodiscard]] float get_lamp_brightness() const;
};

/// Stateless noise in [0, 1), for varying the scenery.
[[nodiscard]] inline float hash_to_unit_float(std::int64_t index, int salt) {
  return Random{Seed{static_cast<std::uint64_t>(index) * 7919U + static_cast<std::uint64_t>(salt) * 0x51ed270b1U}}
      .next_float(0, 1);
}

}  // namespace brolly::runner
