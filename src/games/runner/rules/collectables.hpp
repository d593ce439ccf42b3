#pragma once

#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"

// Coins, rubies and power-ups.
namespace brolly::runner {

inline constexpr int kRubyValue = 10;
inline constexpr int kBonusCoinValue = 3;

// The maximum distance from the player's centre at which an item is collected.
inline constexpr Length kPickupRangeX = kPlayerHalfWidth + cm(35);
inline constexpr Length kPickupRangeY = kPlayerHeight / 2 + cm(35);

/// Attracts and collects coins, and collects pickups, after the player has moved from `previous_x`.
void collect_items(GameState& state, Length previous_x, Events& events);
/// Runs the timers of the active power-ups for one tick.
void advance_power_ups(GameState& state, Events& events);
void end_power_up(GameState& state, PowerUp power_up, Events& events);
void reset_coin_streak(GameState& state, Events& events);

}  // namespace brolly::runner
