#include "games/match3/rules/lanes.hpp"

#include <algorithm>
#include <cstddef>
#include <format>

#include "core/input_error.hpp"

namespace brolly::match3 {
namespace {

/// Returns the cell from which pieces fall into `cell`. Its row is -1 if there is none.
Cell find_preceding_cell(const Board& board, Cell cell) {
  if (board[cell].terrain == Terrain::burrow_exit) {
    for (const Cell other : board.get_cells()) {
      if (board[other].terrain == Terrain::burrow_entrance && board[other].burrow_number == board[cell].burrow_number) {
        return other;
      }
    }
  }
  const Cell above = find_cell_above(board, cell);
  return above.row >= 0 && board[above].terrain == Terrain::burrow_entrance ? Cell{-1, cell.column} : above;
}

}  // namespace

Lanes::Lanes(const Board& board) {
  cells_.reserve(static_cast<std::size_t>(board.get_row_count()) * board.get_column_count());
  lanes_.reserve(kMaxBoardSize);
  for (int column = 0; column < board.get_column_count(); ++column) {
    for (Cell cell = find_bottom_cell(board, column); cell.row >= 0; --cell.row) {
      if (is_lane_end(board, cell)) {
        add_lane(board, cell);
      }
    }
  }
}

void Lanes::add_lane(const Board& board, Cell end_cell) {
  const std::size_t first_index = cells_.size();
  for (Cell cell = end_cell; cell.row >= 0; cell = find_preceding_cell(board, cell)) {
    cells_.push_back(cell);
  }
  lanes_.push_back(Lane{cells_}.subspan(first_index));
}

bool is_lane_end(const Board& board, Cell cell) {
  if (board[cell].piece.kind == PieceKind::hole || board[cell].terrain == Terrain::burrow_entrance) {
    return false;
  }
  do {
    ++cell.row;
  } while (cell.row < board.get_row_count() && board[cell].piece.kind == PieceKind::hole);
  return cell.row == board.get_row_count() || board[cell].terrain == Terrain::burrow_exit;
}

void validate_burrows(const Board& board) {
  for (int number = 1; number <= kMaxBurrowNumber; ++number) {
    const auto count_cells = [&](Terrain terrain) {
      return std::ranges::count_if(board, [&](const CellContent& content) {
        return content.terrain == terrain && content.burrow_number == number;
      });
    };
    const auto entrance_count = count_cells(Terrain::burrow_entrance);
    if (entrance_count > 1 || entrance_count != count_cells(Terrain::burrow_exit)) {
      throw InputError(std::format("burrow {0} needs exactly one entrance (u{0}) and one exit (n{0})", number));
    }
  }
  const auto is_not_hole = [](const CellContent& content) { return content.piece.kind != PieceKind::hole; };
  if (Lanes{board}.get_cell_count() != std::ranges::count_if(board, is_not_hole)) {
    throw InputError("the burrows form a loop: a piece that falls out of an exit would return to it");
  }
}

}  // namespace brolly::match3
