#include "games/twenty48/ai/puzzle_lessons.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <ranges>
#include <vector>

#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {
namespace {

constexpr int kMaxMoveCountToDeadlock = 3;
constexpr int kFinalCascadeLength = 4;

/// One move of a solution, and the board after it.
struct SolutionStep {
  MoveResult move;
  Board board;
};

std::vector<SolutionStep> replay_solution(GameState state, const Solution& solution) {
  std::vector<SolutionStep> steps;
  for (const Direction direction : solution) {
    const MoveResult move = apply_slide(state, direction).value();
    steps.push_back({move, state.board});
  }
  return steps;
}

/// Whether `predicate(left, right)` holds for all adjacent tiles of the bottom row, none of which may be empty.
bool has_bottom_row(const Board& board, const std::function<bool(Tile, Tile)>& predicate) {
  return std::ranges::all_of(std::views::iota(1, kClassicBoardSize), [&](int column) {
    const Tile left = board[{kPuzzleCorner.row, column - 1}];
    const Tile right = board[{kPuzzleCorner.row, column}];
    return left != Tile::none && right != Tile::none && predicate(left, right);
  });
}

bool has_locked_bottom_row(const Board& board) { return has_bottom_row(board, std::not_equal_to{}); }

bool has_complete_chain(const Board& board) {
  return has_bottom_row(board, [](Tile left, Tile right) { return left == get_doubled_tile(right); });
}

/// Whether some legal move takes the largest tile out of the corner, and every such move makes the puzzle unsolvable.
bool is_leaving_corner_losing(const GameState& state) {
  bool can_leave_corner = false;
  for (const Direction direction : kDirections) {
    if (GameState next = state; apply_slide(next, direction) && !is_largest_in_corner(next.board)) {
      can_leave_corner = true;
      if (const SolverResult result = solve_puzzle(next); !result.solutions.empty() || !result.is_exhaustive) {
        return false;
      }
    }
  }
  return can_leave_corner;
}

/// Whether at most `max_move_count` moves in `directions` lead to a state that satisfies `predicate`.
bool can_reach_state(const GameState& state, std::span<const Direction> directions, int max_move_count,
                     const std::function<bool(const GameState&)>& predicate) {
  return predicate(state) ||
         (max_move_count > 0 && std::ranges::any_of(directions, [&](Direction direction) {
            GameState next = state;
            return apply_slide(next, direction) && can_reach_state(next, directions, max_move_count - 1, predicate);
          }));
}

/// Counts the last of `steps` whose merges each double the previous one and end in the largest tile.
std::ptrdiff_t count_cascade_steps(std::span<const SolutionStep> steps) {
  const int max_exponent = get_exponent(steps.back().board.get_max_tile());
  std::ptrdiff_t count = 0;
  while (count < std::ssize(steps) &&
         get_exponent(steps.rbegin()[count].move.get_max_merged_tile()) == max_exponent - count) {
    ++count;
  }
  return count;
}

bool is_lesson_applied(Lesson lesson, std::span<const SolutionStep> steps) {
  // The last merges along the bottom row work in either direction, so only the steps before them must keep the corner.
  const std::ptrdiff_t cascade_length = count_cascade_steps(steps);
  const auto setup_steps = steps.first(steps.size() - cascade_length);
  if (!is_largest_in_corner(steps.back().board) ||
      (lesson != Lesson::recovery && !std::ranges::all_of(setup_steps, is_largest_in_corner, &SolutionStep::board))) {
    return false;
  }
  switch (lesson) {
    // A slide to the right keeps the corner only if the bottom row is locked.
    case Lesson::locked_row:
      return std::ranges::contains(setup_steps, Direction::right, [](const auto& step) { return step.move.direction; });
    case Lesson::chain: return std::ranges::any_of(steps, has_complete_chain, &SolutionStep::board);
    case Lesson::final_merge:
      return steps.back().board.get_max_tile() >= get_winning_tile(kClassicBoardSize) &&
             cascade_length >= kFinalCascadeLength;
    default: return true;
  }
}

bool is_lesson_posed(Lesson lesson, const GameState& state) {
  const Board& board = state.board;
  if (lesson == Lesson::recovery) {
    return board[kPuzzleCorner] != Tile::none && !is_largest_in_corner(board);
  }
  if (!is_largest_in_corner(board)) {
    return false;
  }
  switch (lesson) {
    case Lesson::corner: return is_leaving_corner_losing(state);
    case Lesson::locked_row: return !has_locked_bottom_row(board) && is_leaving_corner_losing(state);
    case Lesson::chain: return !has_complete_chain(board);
    case Lesson::crowded_board:
      return board.count_empty_cells() <= 1 &&
             can_reach_state(state, kDirections, kMaxMoveCountToDeadlock,
                             [](const auto& next) { return has_no_moves(next.board); });
    default: return true;
  }
}

}  // namespace

bool is_largest_in_corner(const Board& board) { return board[kPuzzleCorner] == board.get_max_tile(); }

bool is_lesson_required(Lesson lesson, const GameState& state, std::span<const Solution> solutions) {
  const auto is_applied = [&](const Solution& solution) {
    return is_lesson_applied(lesson, replay_solution(state, solution));
  };
  return !solutions.empty() && std::ranges::all_of(solutions, is_applied) && is_lesson_posed(lesson, state);
}

bool is_solvable_with_two_directions(const GameState& state) {
  for (const Direction first : kDirections) {
    for (const Direction second : kDirections) {
      if (first < second && can_reach_state(state, std::array{first, second}, state.puzzle->move_limit, is_won)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace brolly::twenty48
