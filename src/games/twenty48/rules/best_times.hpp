#pragma once

// The player's best times, in a ProgressStore. Counters only increase, so a time is stored as its distance from a
// limit.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/progress_store.hpp"
#include "games/twenty48/rules/game_clock.hpp"

namespace brolly::twenty48 {

/// Returns the best time to each tile in classic games of `board_size`, in ascending order of tile.
[[nodiscard]] std::vector<Split> load_classic_best_times(const ProgressStore& progress, int board_size);
void record_classic_split(ProgressStore& progress, int board_size, Split split);

/// The key of the string that load_best_sprint_splits reads.
[[nodiscard]] std::string get_sprint_splits_key(Tile target_tile);
[[nodiscard]] std::optional<PlayTime> load_best_sprint_time(const ProgressStore& progress, Tile target_tile);
/// Returns the splits of the fastest sprint to `target_tile`. If its string is invalid, only the last split is known.
[[nodiscard]] std::vector<Split> load_best_sprint_splits(const ProgressStore& progress, Tile target_tile);
/// `splits` are those of a finished sprint. They replace the stored ones if the last is faster.
void record_sprint(ProgressStore& progress, std::span<const Split> splits);

}  // namespace brolly::twenty48
