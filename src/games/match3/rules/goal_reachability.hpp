#pragma once

#include "games/match3/rules/level.hpp"

namespace brolly::match3 {

/// Whether `goal` needs items that the layout of `level` lacks, and that its animal kinds do not supply.
[[nodiscard]] bool is_goal_unreachable(const Goal& goal, const Level& level);

}  // namespace brolly::match3
