#include "games/match3/rules/goal_reachability.hpp"

#include <algorithm>

namespace brolly::match3 {

bool is_goal_unreachable(const Goal& goal, const Level& level) {
  const int layout_count = count_goal_items(level.layout, goal.kind);
  if (is_animal(goal.kind)) {
    return goal.remaining_count > layout_count && !std::ranges::contains(level.animal_kinds, goal.kind, to_goal_kind);
  }
  return layout_count == 0 && (is_obstacle(goal.kind) || goal.kind == GoalKind::egg);
}

}  // namespace brolly::match3
