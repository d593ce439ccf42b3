#include "games/match3/rules/level_problem.hpp"

#include <algorithm>
#include <functional>

#include "core/input_error.hpp"
#include "games/match3/rules/cubs.hpp"
#include "games/match3/rules/goal_reachability.hpp"
#include "games/match3/rules/lanes.hpp"
#include "games/match3/rules/level_format.hpp"
#include "games/match3/rules/notation.hpp"

namespace brolly::match3 {
namespace {

bool is_rejected_by(const std::function<void()>& validate) {
  try {
    validate();
    return false;
  } catch (const InputError&) {
    return true;
  }
}

std::vector<Cell> filter_cells(const Board& board, const std::function<bool(Cell)>& predicate) {
  std::vector<Cell> cells;
  for (const Cell cell : board.get_cells()) {
    if (predicate(cell)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

std::optional<LevelProblem> find_layout_problem(const Board& layout) {
  if (is_rejected_by([&] { validate_burrows(layout); })) {
    return LevelProblem{tr("Each burrow needs a way in and a way out, and must not lead back to itself."),
                        filter_cells(layout, [&](Cell cell) { return layout[cell].is_burrow(); })};
  }
  if (is_rejected_by([&] { validate_cubs(layout); })) {
    return LevelProblem{tr("A cub needs a mother that it can reach, and must not start beside her."),
                        filter_cells(layout, [&](Cell cell) { return layout[cell].piece.kind == PieceKind::cub; })};
  }
  const std::vector<Cell> unstable_cells =
      filter_cells(layout, [&](Cell cell) { return is_rejected_by([&] { validate_cell_stability(layout, cell); }); });
  if (unstable_cells.empty()) {
    return std::nullopt;
  }
  return LevelProblem{layout[unstable_cells.front()].piece.kind == PieceKind::egg
                          ? tr("An egg needs room to fall. Move it up.")
                          : tr("The board cannot start with three in a line."),
                      unstable_cells};
}

}  // namespace

std::optional<LevelProblem> find_level_problem(const Level& level) {
  if (auto problem = find_layout_problem(level.layout)) {
    return problem;
  }
  if (level.goals.empty()) {
    return LevelProblem{tr("Choose at least one goal.")};
  }
  if (std::ranges::any_of(level.goals, [&](const Goal& goal) { return is_goal_unreachable(goal, level); })) {
    return LevelProblem{tr("A goal asks for something that is not in the level.")};
  }
  if (!try_parse_level(format_level(level))) {
    return LevelProblem{tr("No two animals can be swapped. Give them more room.")};
  }
  return std::nullopt;
}

}  // namespace brolly::match3
