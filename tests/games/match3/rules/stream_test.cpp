#include <gmock/gmock.h>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

std::string format_board_row(const Board& board, int row) {
  std::string text;
  for (int column = 0; column < board.get_column_count(); ++column) {
    text += format_cell(board[{row, column}]) + ' ';
  }
  return text;
}

/// Returns a game with kThreeFoxes whose bottom row is `row`.
GameState make_bottom_row_state(std::string_view row) {
  GameState state = make_state(kThreeFoxes);
  const Board row_board = parse_board_unchecked(row);
  for (const Cell cell : row_board.get_cells()) {
    state.board[{6, cell.column}] = row_board[cell];
  }
  return state;
}

std::string get_bottom_row_after(std::string_view row, const Action& action) {
  GameState state = make_bottom_row_state(row);
  apply_rules(state, action);
  return format_board_row(state.board, 6);
}

TEST(StreamTest, CarriesPiecesOneCellAndWrapsAround) {
  EXPECT_EQ(get_bottom_row_after("a> b*> g> a> b> g> b~>", kCentreSwap), "b> a> b*> g> a> b> g~> ");
  EXPECT_EQ(get_bottom_row_after("a< b< g< f b> g> a>", kCentreSwap), "b< g< a< f a> b> g> ");
}

TEST(StreamTest, SkipsHolesAndFixedPieces) {
  EXPECT_EQ(get_bottom_row_after("a> _ b> 3> g#> a g>", kCentreSwap), "g> _ a> 3> g#> a b> ");
}

TEST(StreamTest, DoesNotFlowAfterBooster) {
  EXPECT_EQ(get_bottom_row_after("a> b> g> a> b> g> b>", UseFreeSwap{kCentreSwap}), "a> b> g> a> b> g> b> ");
}

TEST(StreamTest, MatchThatFlowCreatesIsCleared) {
  GameState state = make_bottom_row_state("g> g> a> b> a> b> g>");
  const auto matches = filter_events<MatchFound>(apply_swap(state, kCentreSwap));
  EXPECT_THAT(matches.at(1).cells.to_vector(), testing::ElementsAre(Cell{6, 0}, Cell{6, 1}, Cell{6, 2}));
  EXPECT_EQ(state.move_count, 1);
}

TEST(StreamTest, EggThatFlowsToLaneEndIsCollected) {
  GameState state = make_three_fox_state({{{5, 0}, "o>"}, {{5, 1}, "g>"}, {{6, 1}, "_"}});
  EXPECT_EQ(filter_events<EggCollected>(apply_swap(state, kCentreSwap)).at(0).cell, (Cell{5, 1}));
}

}  // namespace
}  // namespace brolly::match3
