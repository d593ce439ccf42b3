#pragma once

#include "core/progress_store.hpp"

// The stars and locks of a game's numbered levels. Level numbers start at 1.
namespace brolly {

inline constexpr int kMaxStarCount = 3;

/// Keeps `star_count` if it is the most earned on `level_number`.
void record_level_stars(ProgressStore& progress, int level_number, int star_count);
/// Unlocks the level after `level_number` without a win.
void skip_level(ProgressStore& progress, int level_number);

/// Returns the most stars earned in one game of `level_number`, from 0 to kMaxStarCount.
[[nodiscard]] int get_level_stars(const ProgressStore& progress, int level_number);
/// Sums get_level_stars from `first_level` to `last_level` inclusive.
[[nodiscard]] int sum_level_stars(const ProgressStore& progress, int first_level, int last_level);
/// Counts the levels from 1 to `last_level` that have a star.
[[nodiscard]] int count_won_levels(const ProgressStore& progress, int last_level);

/// Returns the first level that is neither won nor skipped, or else the first skipped one, or else `last_level`.
[[nodiscard]] int find_next_level(const ProgressStore& progress, int last_level);
/// A level is unlocked if it is won, or if every earlier level is won or skipped.
[[nodiscard]] bool is_level_unlocked(const ProgressStore& progress, int level_number);

}  // namespace brolly
