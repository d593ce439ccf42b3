#pragma once

#include <chrono>

#include "core/progress_store.hpp"
#include "games/twenty48/rules/event.hpp"
#include "games/twenty48/rules/instance_state.hpp"

namespace brolly::twenty48 {

inline constexpr std::chrono::minutes kFastSprintTimePer512{3};

/// ProgressStore keys. Saves hold these strings.
namespace counter {
inline constexpr const char* kMaxTileSmall = "tile_3x3";
inline constexpr const char* kMaxTileClassic = "tile_4x4";
inline constexpr const char* kMaxTileLarge = "tile_wide";
inline constexpr const char* kMaxTileDaily = "tile_daily";
inline constexpr const char* kMaxMergeCount = "merges_at_once";
inline constexpr const char* kMaxAccuracy = "accuracy";
inline constexpr const char* kWinCount = "wins";
inline constexpr const char* kSolvedPuzzleCount = "puzzles_solved";
inline constexpr const char* kPuzzleStarCount = "puzzle_stars";
/// The largest target of a finished sprint, and of one that took at most kFastSprintTimePer512 for each 512 of it.
inline constexpr const char* kMaxSprintTarget = "sprint_target";
inline constexpr const char* kMaxFastSprintTarget = "sprint_target_fast";
}  // namespace counter

/// Recomputes kSolvedPuzzleCount and kPuzzleStarCount from each puzzle's stars.
void update_puzzle_totals(ProgressStore& progress);

/// Updates the counters for `events`, which led to `state`.
void record_stats(const InstanceState& state, const Events& events, ProgressStore& progress);

}  // namespace brolly::twenty48
