#include "games/twenty48/rules/board.hpp"

#include <algorithm>
#include <bit>
#include <format>
#include <string>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "core/random.hpp"

namespace brolly::twenty48 {
namespace {

/// Returns the cell of row or column `line_index` on the edge that tiles slide toward.
Cell get_leading_cell(int line_index, int board_size, Direction direction) {
  const int edge = get_sign(direction) < 0 ? 0 : board_size - 1;
  return is_horizontal(direction) ? Cell{line_index, edge} : Cell{edge, line_index};
}

}  // namespace

Tile tile_from_value(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  if (value != 0 && (value < 2 || !std::has_single_bit(bits))) {
    throw InputError(std::format("{} is not a tile value: use 0 for an empty cell, or a power of two from 2", value));
  }
  return value == 0 ? Tile::none : tile_from_exponent(std::countr_zero(bits));
}

Board::Board(int size) : size_(size) {
  if (size < kMinBoardSize || size > kMaxBoardSize) {
    throw InputError(std::format("a 2048 board has a size of {} to {}, not {}", kMinBoardSize, kMaxBoardSize, size));
  }
}

Tile Board::get_max_tile() const { return std::ranges::max(tiles_); }

std::int64_t Board::get_tile_sum() const {
  std::int64_t sum = 0;
  for (const Cell cell : get_cells()) {
    sum += get_value((*this)[cell]);
  }
  return sum;
}

int Board::count_empty_cells() const { return std::popcount(get_empty_mask()); }

std::uint64_t Board::get_empty_mask() const {
  std::uint64_t mask = 0;
  for (const Cell cell : get_cells()) {
    mask |= static_cast<std::uint64_t>((*this)[cell] == Tile::none) << get_index(cell);
  }
  return mask;
}

Board Board::with_tile(int cell_index, int exponent) const {
  Board board = *this;
  board.tiles_[static_cast<std::size_t>(cell_index)] = tile_from_exponent(exponent);
  return board;
}

std::uint64_t Board::compute_hash() const {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, kMaxBoardSize>>(tiles_)) {
    hash = Random{Seed{hash ^ word}}.next_uint64();
  }
  return hash;
}

Score slide_tiles(Board& board, Direction direction, std::vector<TileMovement>* movements) {
  Score points = 0;
  for (int line_index = 0; line_index < board.get_size(); ++line_index) {
    const Cell edge = get_leading_cell(line_index, board.get_size(), direction);
    int filled_count = 0;
    Tile mergeable_tile = Tile::none;
    for (int offset = 0; offset < board.get_size(); ++offset) {
      const Cell from = get_neighbour(edge, direction, -offset);
      const Tile tile = std::exchange(board[from], Tile::none);
      if (tile == Tile::none) {
        continue;
      }
      const bool is_merge = tile == mergeable_tile;
      filled_count += is_merge ? 0 : 1;
      const Cell to = get_neighbour(edge, direction, 1 - filled_count);
      board[to] = is_merge ? get_doubled_tile(tile) : tile;
      points += is_merge ? get_value(board[to]) : 0;
      mergeable_tile = is_merge ? Tile::none : tile;
      if (movements != nullptr) {
        movements->push_back({tile, from, to, is_merge});
      }
    }
  }
  return points;
}

bool can_slide(const Board& board, Direction direction) {
  Board result = board;
  slide_tiles(result, direction);
  return result != board;
}

bool has_no_moves(const Board& board) {
  return std::ranges::none_of(kDirections, [&](Direction direction) { return can_slide(board, direction); });
}

Board parse_board(std::string_view text) {
  const Grid<std::string> tokens = split_board(text);
  if (tokens.get_row_count() != tokens.get_column_count()) {
    throw InputError(std::format("a 2048 board is square, but this one has {} rows of {}", tokens.get_row_count(),
                                 tokens.get_column_count()));
  }
  Board board(tokens.get_row_count());
  for (const Cell cell : board.get_cells()) {
    board[cell] = tile_from_value(parse_number(tokens[cell], 0, get_value(kMaxCustomTile), "a tile"));
  }
  if (board.get_max_tile() == Tile::none) {
    throw InputError("a 2048 board needs at least one tile");
  }
  return board;
}

}  // namespace brolly::twenty48
