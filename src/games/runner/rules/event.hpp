#pragma once

#include <cstdint>
#include <vector>

#include "games/runner/rules/power_ups.hpp"
#include "games/runner/rules/style.hpp"
#include "games/runner/rules/units.hpp"

namespace brolly::runner {

enum class EventKind : std::uint8_t {
  // The first event of each accepted action.
  button_pressed,
  button_released,
  time_advanced,
  paused,
  bot_plan_set,

  jumped,
  landed,
  umbrella_opened,
  umbrella_closed,
  updraught_entered,
  coin_collected,
  ruby_collected,
  multiplier_increased,
  multiplier_reset,
  roof_crumbled,
  pigeons_scattered,
  /// GameState::get_district has changed.
  district_entered,
  awning_bounced,
  /// A balloon has burst under the player, or a lifting balloon has been released.
  balloon_popped,
  /// A press has raised the current bounce.
  bounce_boosted,
  cable_grabbed,
  cable_released,
  balloon_grabbed,
  carriage_boarded,
  steam_entered,
  trick_scored,
  /// A style multiplier above 1 has returned to 1.
  combo_ended,
  power_up_collected,
  /// Its time has run out, or the spare hat has been used, in which case `respawned` follows.
  power_up_ended,
  respawned,
  died,
  finished,
};

struct Event {
  EventKind kind = EventKind::time_advanced;
  /// The position of the coin, roof or obstacle involved, or otherwise of the player.
  Length x = 0;
  Length y = 0;
  std::int64_t tick = 0;
  /// For `trick_scored`. `style_points` includes the multiplier.
  Trick trick = Trick::close_shave;
  int style_points = 0;
  /// For `power_up_collected` and `power_up_ended`.
  PowerUp power_up = PowerUp::magnet;
  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace brolly::runner
