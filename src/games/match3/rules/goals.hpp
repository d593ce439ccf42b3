#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/match3/rules/event.hpp"

namespace brolly::match3 {

/// What a goal counts. The animals come first, in the order of AnimalKind, and the obstacles and cubs last.
enum class GoalKind : std::uint8_t {
  fox,
  chick,
  panda,
  elephant,
  frog,
  rabbit,
  owl,
  striped,
  bomb,
  rainbow,
  egg,
  mud,
  crate,
  cage,
  vine,
  cub
};

inline constexpr std::size_t kMaxGoalCount = 4;
inline constexpr int kMaxGoalAmount = 999;

struct Goal {
  GoalKind kind = GoalKind::fox;
  int remaining_count = 0;

  [[nodiscard]] bool is_met() const { return remaining_count == 0; }
  bool operator==(const Goal&) const = default;
};

[[nodiscard]] constexpr GoalKind to_goal_kind(AnimalKind animal) { return static_cast<GoalKind>(animal); }
[[nodiscard]] constexpr bool is_animal(GoalKind kind) { return kind <= GoalKind::owl; }
/// An obstacle goal requires clearing every such obstacle. Cubs count as obstacles.
[[nodiscard]] constexpr bool is_obstacle(GoalKind kind) { return kind >= GoalKind::mud; }

/// Returns the singular name, as used in saves and level files.
[[nodiscard]] std::string_view get_name(GoalKind kind);
[[nodiscard]] std::string_view get_plural_name(GoalKind kind);
/// `name` is singular or plural, in lower case.
[[nodiscard]] std::optional<GoalKind> find_goal_kind(std::string_view name);

[[nodiscard]] bool has_goal_item(const CellContent& content, GoalKind kind);
[[nodiscard]] int count_goal_items(const Board& board, GoalKind kind);

/// Returns the progress that `event` makes on a goal of `kind`: 1, 0, or -1 if a vine spread.
[[nodiscard]] int get_goal_delta(const Event& event, GoalKind kind);
/// Subtracts get_goal_delta from `goal.remaining_count`, down to 0.
void apply_event(Goal& goal, const Event& event);

}  // namespace brolly::match3
