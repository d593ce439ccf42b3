#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/match3/rules/notation.hpp"
#include "games/match3/rules/rules.hpp"

namespace brolly::match3 {

/// Cells with their contents in cell notation.
using CellOverrides = std::initializer_list<std::pair<Cell, std::string_view>>;

/// The swap into the centre of make_board's board.
inline constexpr Swap kCentreSwap{{2, 3}, {3, 3}};

/// With these, kCentreSwap matches three foxes in row 3.
inline const CellOverrides kThreeFoxes{{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}};

/// Returns a 7×7 board of `c` to `f` with no match and no legal swap, to which `overrides` are then applied.
inline Board make_board(CellOverrides overrides) {
  Board board{7, 7};
  for (const Cell cell : board.get_cells()) {
    board[cell].piece = make_animal(kAnimalKinds.at(2 + (2 * cell.row + cell.column) % 4));
  }
  for (const auto& [cell, token] : overrides) {
    board[cell] = parse_cell(token);
  }
  return board;
}

inline GameState make_state(CellOverrides overrides, Mode mode = Mode::endless) {
  return make_initial_state(mode, Seed{1}, make_board(overrides));
}

/// Returns a game in `mode` whose board has kThreeFoxes, and then `overrides`.
inline GameState make_three_fox_state(CellOverrides overrides, Mode mode = Mode::endless) {
  GameState state = make_state(kThreeFoxes, mode);
  for (const auto& [cell, token] : overrides) {
    state.board[cell] = parse_cell(token);
  }
  return state;
}

/// Returns level 1 with a custom board. The second star takes 400 points, and the third is out of range.
inline GameState make_level_state(CellOverrides overrides, std::vector<Goal> goals, int move_limit = 10) {
  const Level level{
      {1, "", "", {400, 100'000}}, make_board(overrides), get_first_animal_kinds(6), move_limit, std::move(goals)};
  return make_initial_state(level, Seed{1});
}

/// Returns the value of `--board` for `board`.
inline std::string format_board(const Board& board) {
  std::string text;
  for (const Cell cell : board.get_cells()) {
    text += format_cell(board[cell]) + (cell.column + 1 < board.get_column_count() ? "," : "/");
  }
  text.pop_back();
  return text;
}

}  // namespace brolly::match3
