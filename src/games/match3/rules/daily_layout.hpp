#pragma once

#include "games/match3/rules/piece_spawner.hpp"

namespace brolly::match3 {

/// The daily challenge uses only the first worlds, whose obstacles need no introduction.
inline constexpr int kDailyWorldCount = 6;

/// Returns an unfilled, horizontally symmetric board with the obstacle of `world_index` and two striped animals.
/// Also sets the animal kinds and the reserve eggs of `spawner`.
[[nodiscard]] Board generate_daily_layout(int world_index, PieceSpawner& spawner);

}  // namespace brolly::match3
