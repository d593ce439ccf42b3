#include "games/twenty48/ai/puzzle_solver.hpp"

#include <algorithm>
#include <array>

namespace brolly::twenty48 {
namespace {

/// The number of tiles of each exponent. Tiles above kMaxCustomTile count as that tile.
using TileHistogram = std::array<int, get_exponent(kMaxCustomTile) + 1>;

/// The depth-limited search of one puzzle.
class PuzzleSearch {
 public:
  PuzzleSearch(const Puzzle& puzzle, std::int64_t node_limit) : puzzle_(puzzle), remaining_node_count_(node_limit) {}

  /// Collects the solutions from `board` that end with move number `final_move_count`. No shorter one may exist.
  void search(const Board& board, std::int64_t move_count, std::int64_t final_move_count) {
    if (move_count == final_move_count) {
      if (is_goal_reached(puzzle_.goal, board)) {
        solutions_.push_back(path_);
      }
      return;
    }
    if (is_at_node_limit() || !can_merge_goal_tiles(board, move_count, final_move_count)) {
      return;
    }
    for (const Direction direction : kDirections) {
      --remaining_node_count_;
      Board next_board = board;
      slide_tiles(next_board, direction);
      if (next_board != board) {
        spawn_puzzle_tile(puzzle_, move_count, next_board);
        path_.push_back(direction);
        search(next_board, move_count + 1, final_move_count);
        path_.pop_back();
      }
    }
  }

  [[nodiscard]] bool is_at_node_limit() const { return remaining_node_count_ <= 0; }
  [[nodiscard]] const std::vector<Solution>& get_solutions() const { return solutions_; }

 private:
  /// An admissible bound: whether the tiles of a RowGoal would exist if each move merged every equal pair on the board.
  [[nodiscard]] bool can_merge_goal_tiles(const Board& board, std::int64_t move_count,
                                          std::int64_t final_move_count) const {
    const auto* const goal = std::get_if<RowGoal>(&puzzle_.goal);
    if (goal == nullptr) {
      return true;
    }
    // A tile that has reached the largest goal tile needs no further merges.
    const Tile max_tile = std::ranges::max(goal->tiles);
    TileHistogram histogram{};
    for (const Cell cell : board.get_cells()) {
      ++histogram[get_exponent(std::min(board[cell], kMaxCustomTile))];
    }
    for (; move_count < final_move_count; ++move_count) {
      for (int exponent = get_exponent(max_tile) - 1; exponent > 0; --exponent) {
        histogram[exponent + 1] += histogram[exponent] / 2;
        histogram[exponent] %= 2;
      }
      ++histogram[get_exponent(puzzle_.get_spawn_tile(move_count))];
    }
    // For each goal tile, the tiles of at least its value must sum to the goal tiles of at least its value.
    return std::ranges::all_of(goal->tiles, [&](Tile min_tile) {
      std::int64_t surplus = 0;
      for (Tile tile = min_tile; tile <= kMaxCustomTile; tile = get_doubled_tile(tile)) {
        surplus += get_value(tile) * histogram[get_exponent(tile)];
      }
      for (const Tile tile : goal->tiles) {
        surplus -= tile >= min_tile ? get_value(tile) : 0;
      }
      return surplus >= 0;
    });
  }

  const Puzzle& puzzle_;
  std::int64_t remaining_node_count_;
  Solution path_;
  std::vector<Solution> solutions_;
};

}  // namespace

SolverResult solve_puzzle(const GameState& state, std::int64_t node_limit) {
  if (is_over(state)) {
    return {};
  }
  const Puzzle& puzzle = state.puzzle.value();
  PuzzleSearch search{puzzle, node_limit};
  for (std::int64_t final_move_count = state.move_count + 1;
       final_move_count <= puzzle.move_limit && search.get_solutions().empty(); ++final_move_count) {
    search.search(state.board, state.move_count, final_move_count);
  }
  return {search.get_solutions(), !search.is_at_node_limit()};
}

}  // namespace brolly::twenty48
