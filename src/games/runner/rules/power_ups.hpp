#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/localised_text.hpp"
#include "games/runner/rules/units.hpp"

namespace brolly::runner {

enum class PowerUp : std::uint8_t {
  /// Attracts nearby coins.
  magnet,
  /// Turns the next crash into a respawn.
  spare_hat,
  /// Keeps the umbrella's gauge full.
  full_gauge,
  /// Carries the player above the course, and attracts coins.
  flock,
};

inline constexpr std::array kPowerUps{PowerUp::magnet, PowerUp::spare_hat, PowerUp::full_gauge, PowerUp::flock};
inline constexpr auto kPowerUpIds = std::to_array<std::string_view>({"magnet", "spare-hat", "full-gauge", "flock"});
inline constexpr int kMaxUpgradeLevel = 5;

/// One integer for each power-up.
struct PowerUpValues {
  std::array<int, kPowerUps.size()> values{};

  constexpr int& operator[](PowerUp power_up) { return values[std::to_underlying(power_up)]; }
  constexpr int operator[](PowerUp power_up) const { return values[std::to_underlying(power_up)]; }
  bool operator==(const PowerUpValues&) const = default;
};

/// Each upgrade level adds a fifth of the base duration, so kMaxUpgradeLevel doubles it.
[[nodiscard]] constexpr int get_power_up_ticks(PowerUp power_up, int upgrade_level) {
  constexpr PowerUpValues kBaseMilliseconds{{10'000, 20'000, 10'000, 4000}};
  return ms_to_ticks(kBaseMilliseconds[power_up] * (kMaxUpgradeLevel + upgrade_level) / kMaxUpgradeLevel);
}

[[nodiscard]] constexpr std::string_view get_power_up_id(PowerUp power_up) {
  return kPowerUpIds[std::to_underlying(power_up)];
}

[[nodiscard]] LocalisedText get_power_up_title(PowerUp power_up);

}  // namespace brolly::runner
