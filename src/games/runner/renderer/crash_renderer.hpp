#pragma once

#include "core/time.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

inline constexpr Duration kCrashDuration = 2s;

/// Returns how far the player has visibly moved `elapsed` after the crash, in metres with y downward.
[[nodiscard]] Point get_crash_offset(const GameState& state, Duration elapsed);
/// Whether the run ended in a gap, as opposed to against something.
[[nodiscard]] bool has_fallen(const GameState& state);

/// Draws the death animation of the player and the hat, `elapsed` after the crash.
void draw_crash(const SceneContext& scene, const GameState& state, const Loadout& loadout, Duration elapsed);
/// Draws a hat that was knocked off the player at `foot`, `elapsed` ago.
void draw_lost_hat(const SceneContext& scene, Point foot, const Cosmetic& hat, Duration elapsed);

}  // namespace brolly::runner
