#pragma once

#include "core/progress_store.hpp"

namespace brolly::match3 {

inline constexpr int kHelpLossCount = 3;
inline constexpr int kMoveOnLossCount = 5;

/// Counts a loss of a level that has never been won. From kHelpLossCount losses on, it grants each booster that is out
/// of stock, and at kMoveOnLossCount it unlocks the next level.
void record_level_loss(ProgressStore& progress, int level_number);

/// Returns 0 once the level has been won.
[[nodiscard]] int get_loss_count(const ProgressStore& progress, int level_number);
[[nodiscard]] bool should_offer_help(const ProgressStore& progress, int level_number);
/// Whether losses have unlocked the level after `level_number`.
[[nodiscard]] bool can_skip_level(const ProgressStore& progress, int level_number);

}  // namespace brolly::match3
