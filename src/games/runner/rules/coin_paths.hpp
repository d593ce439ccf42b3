#pragma once

#include "games/runner/rules/course.hpp"
#include "games/runner/rules/segment_element.hpp"

namespace brolly::runner {

struct CoinPath {
  TrajectoryKind trajectory = TrajectoryKind::none;
  /// The x interval that the trajectory crosses.
  Length left = 0;
  Length right = 0;
};

/// Simulates `path` with the player's physics and places coins along the result, so that all of them are reachable.
/// Places none if the simulated player dies, or if `path` would start before the previous path ends.
void place_coins(Course& course, const CoinPath& path);

}  // namespace brolly::runner
