#include "games/twenty48/rules/puzzle.hpp"

#include <cstddef>
#include <cstdlib>
#include <limits>

#include "core/overloaded.hpp"

namespace brolly::twenty48 {

Tile Puzzle::get_spawn_tile(std::int64_t move_index) const {
  return spawn_tiles[static_cast<std::size_t>(move_index) % spawn_tiles.size()];
}

int Puzzle::get_star_count(std::int64_t move_count) const {
  return 1 + static_cast<int>(move_count <= par + 1) + static_cast<int>(move_count <= par);
}

bool is_goal_reached(const PuzzleGoal& goal, const Board& board) {
  const auto has_row = [&](const RowGoal& row_goal) {
    for (int column = 0; const Tile tile : row_goal.tiles) {
      if (board[{kPuzzleCorner.row, column++}] < tile) {
        return false;
      }
    }
    return true;
  };
  const auto has_empty_cells = [&](EmptyCellsGoal empty_goal) {
    return board.count_empty_cells() >= empty_goal.cell_count;
  };
  return std::visit(Overloaded{has_row, has_empty_cells}, goal);
}

Cell spawn_puzzle_tile(const Puzzle& puzzle, std::int64_t move_index, Board& board) {
  Cell nearest_cell;
  int min_distance = std::numeric_limits<int>::max();
  for (const Cell cell : board.get_cells()) {
    const int distance = std::abs(cell.row - puzzle.spawn_cell.row) + std::abs(cell.column - puzzle.spawn_cell.column);
    if (board[cell] == Tile::none && distance < min_distance) {
      nearest_cell = cell;
      min_distance = distance;
    }
  }
  board[nearest_cell] = puzzle.get_spawn_tile(move_index);
  return nearest_cell;
}

}  // namespace brolly::twenty48
