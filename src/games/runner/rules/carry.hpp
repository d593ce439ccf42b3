#pragma once

#include "games/runner/rules/state.hpp"

// A respawn or the flock carries the player, without collisions or control, until it can drop the player on a safe
// roof.
namespace brolly::runner {

/// The player is dropped where the samples for this long are is_clear_roof at one height.
inline constexpr int kSafeLandingTicks = ms_to_ticks(750);
/// The longest time from the drop to the landing.
inline constexpr int kMaxDropTicks = ms_to_ticks(320);

/// Whether `sample` has a roof and nothing else that a player could touch.
[[nodiscard]] bool is_clear_roof(const CollisionSample& sample);

/// Replaces the player's flight. The caller sets `is_respawning` or `is_carried_by_flock`.
void start_carry(GameState& state);
/// Moves the player for one tick, and clears both flags on dropping the player.
void advance_carry(GameState& state);

}  // namespace brolly::runner
