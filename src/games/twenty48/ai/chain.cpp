#include "games/twenty48/ai/chain.hpp"

#include <algorithm>
#include <utility>

namespace brolly::twenty48 {
namespace {

/// Smaller tiles merge within a move or two, so their position does not matter.
constexpr Tile kMinChainTile{3};

}  // namespace

Cell ChainPath::get_cell(int index) const {
  const int line_index = index / board_size;
  const int offset = index % board_size;
  return get_neighbour(get_neighbour(corner, inward, line_index), along,
                       line_index % 2 == 0 ? offset : board_size - 1 - offset);
}

float ChainPath::compute_weighted_sum(const Board& board, float decay) const {
  float sum = 0;
  float weight = 1;
  Cell cell = corner;
  for (int line_index = 0; line_index < board_size; ++line_index) {
    for (int offset = 1; offset <= board_size; ++offset) {
      sum += weight * static_cast<float>(get_value(board[cell]));
      weight *= decay;
      cell =
          offset < board_size ? get_neighbour(cell, along, line_index % 2 == 0 ? 1 : -1) : get_neighbour(cell, inward);
    }
  }
  return sum;
}

ChainPath find_chain_path(const Board& board) {
  const int size = board.get_size();
  std::vector<ChainPath> paths;
  for (const auto& [row, vertical] : {std::pair{size - 1, Direction::up}, std::pair{0, Direction::down}}) {
    for (const auto& [column, horizontal] : {std::pair{0, Direction::right}, std::pair{size - 1, Direction::left}}) {
      paths.push_back({size, {row, column}, horizontal, vertical});
      paths.push_back({size, {row, column}, vertical, horizontal});
    }
  }
  return std::ranges::max(paths, {}, [&](const ChainPath& path) {
    return std::pair{has_max_tile_at(board, path.corner), path.compute_weighted_sum(board, 0.75F)};
  });
}

std::optional<Cell> find_held_corner(const Board& board) {
  const Cell corner = find_chain_path(board).corner;
  return board[corner] >= kMinChainTile && has_max_tile_at(board, corner) ? std::optional{corner} : std::nullopt;
}

std::vector<Cell> find_chain(const Board& board, const ChainPath& path) {
  std::vector<Cell> cells;
  for (int index = 0; index < board.get_size() * board.get_size(); ++index) {
    const Cell cell = path.get_cell(index);
    if (board[cell] < kMinChainTile || (!cells.empty() && board[cell] > board[cells.back()])) {
      break;
    }
    cells.push_back(cell);
  }
  return cells;
}

}  // namespace brolly::twenty48
