#pragma once

#include <optional>
#include <vector>

#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

/// The order of cells in which tiles should descend: from a corner along one edge, the home line, and then back and
/// forth through the lines next to it.
struct ChainPath {
  int board_size = kClassicBoardSize;
  Cell corner;
  /// From the corner along the home line.
  Direction along = Direction::right;
  /// From the home line to the next line.
  Direction inward = Direction::up;

  /// `index` is in [0, board_size * board_size).
  [[nodiscard]] Cell get_cell(int index) const;
  /// Returns the sum of the tiles' values, each multiplied by `decay` to the power of its index on the path.
  [[nodiscard]] float compute_weighted_sum(const Board& board, float decay) const;
};

/// Returns the path that the player has chosen: of the eight, the one that the large tiles follow best. It starts at
/// the largest tile if that is in a corner. A tie goes to the bottom left corner and the bottom row.
[[nodiscard]] ChainPath find_chain_path(const Board& board);

/// Returns the corner of find_chain_path if it holds the largest tile and that is at least 8.
[[nodiscard]] std::optional<Cell> find_held_corner(const Board& board);

/// Whether `cell` holds a tile that no other exceeds.
[[nodiscard]] inline bool has_max_tile_at(const Board& board, Cell cell) { return board[cell] == board.get_max_tile(); }

/// Returns the chain: the cells from the start of `path` whose tiles are at least 8 and do not increase.
[[nodiscard]] std::vector<Cell> find_chain(const Board& board, const ChainPath& path);

}  // namespace brolly::twenty48
