#pragma once

#include <vector>

#include "core/progress_store.hpp"
#include "core/random.hpp"

namespace brolly::twenty48 {

inline constexpr int kAccuracyHistoryLength = 30;

/// Makes `accuracy_percent` the newest entry. It supersedes an earlier entry with the same `game_id`.
void record_accuracy(ProgressStore& progress, Seed game_id, int accuracy_percent);

/// Returns at most kAccuracyHistoryLength percentages, oldest first.
[[nodiscard]] std::vector<int> read_accuracy_history(const ProgressStore& progress);

}  // namespace brolly::twenty48
