#pragma once

#include <optional>
#include <vector>

#include "games/runner/ai/pathfinder.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Every press has a window of at least 250 ms in the first minute of a run, and 120 ms after it.
inline constexpr InputTolerance kGuaranteedTolerance{.window_ticks = ms_to_ticks(120) + 1,
                                                     .early_window_ticks = ms_to_ticks(250) + 1,
                                                     .early_end_tick = ms_to_ticks(60'000)};

/// A course reduced to one collision sample per tick and its segment boundaries.
struct SampledCourse {
  std::vector<CollisionSample> samples;
  /// For each segment, the last tick at which the player's centre is above its last roof.
  std::vector<int> boundary_ticks;
};

/// Samples the course of `state`, from its position to the first boundary after `min_tick_count` ticks or the finish.
[[nodiscard]] SampledCourse sample_course(GameState state, int min_tick_count);

/// Returns the latest tick at which a player can be left without a plan with `tolerance`, if any. It checks a landing
/// on each boundary, at the end of each walkway, and after each drop by a respawn or the flock: these leave the least
/// time on their surface, so they cover every earlier landing. It also checks hanging from the start of each cable or
/// balloon.
[[nodiscard]] std::optional<int> find_unsolvable_tick(const SampledCourse& sampled_course, InputTolerance tolerance);

}  // namespace brolly::runner
