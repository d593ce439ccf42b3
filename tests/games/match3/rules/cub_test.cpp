#include <gmock/gmock.h>

#include "games/match3/rules/cubs.hpp"
#include "games/match3/rules/event_filters.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

using testing::ElementsAre;

/// Returns the cells that the cub enters in the first cascade step of kCentreSwap.
std::vector<Cell> list_cub_steps(GameState state) {
  std::vector<Cell> cells;
  for (const CubMoved& moved : filter_first_step<CubMoved>(apply_swap(state, kCentreSwap))) {
    cells.push_back(moved.to);
  }
  return cells;
}

TEST(CubTest, WalksThroughClearedCellsTowardMother) {
  EXPECT_THAT(list_cub_steps(make_three_fox_state({{{3, 1}, "k"}, {{3, 6}, "m"}})),
              ElementsAre(Cell{3, 2}, Cell{3, 3}, Cell{3, 4}));
  EXPECT_THAT(list_cub_steps(make_three_fox_state({{{3, 1}, "k"}, {{6, 3}, "m"}})),
              ElementsAre(Cell{3, 2}, Cell{3, 3}));
}

TEST(CubTest, StaysUnlessAdjacentClearedCellsLeadNearer) {
  EXPECT_TRUE(list_cub_steps(make_three_fox_state({{{3, 1}, "k"}, {{0, 0}, "m"}})).empty());
  EXPECT_TRUE(list_cub_steps(make_three_fox_state({{{3, 0}, "k"}, {{3, 6}, "m"}})).empty());
}

TEST(CubTest, CrossesNewSpecialButDoesNotStopOnIt) {
  EXPECT_EQ(list_cub_steps(make_three_fox_state({{{3, 1}, "a"}, {{3, 0}, "k"}, {{3, 6}, "m"}})).back(), (Cell{3, 4}));
  EXPECT_EQ(list_cub_steps(make_three_fox_state({{{3, 1}, "a"}, {{3, 0}, "k"}, {{6, 3}, "m"}})).back(), (Cell{3, 2}));
}

TEST(CubTest, SurvivesBlastAndMeetsGoalBesideMother) {
  GameState state = make_level_state({{{2, 3}, "a-"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{3, 0}, "k"}, {{3, 6}, "m"}},
                                     {{GoalKind::cub, 1}});
  EXPECT_EQ(filter_events<CubReunited>(apply_swap(state, kCentreSwap)).at(0).cell, (Cell{3, 5}));
  EXPECT_TRUE(is_won(state));
  EXPECT_EQ(format_cell(state.board[{3, 6}]), "m");
}

TEST(CubTest, RouteAvoidsHoles) {
  EXPECT_THAT(list_cub_route(parse_board_unchecked("k _ m/. _ ./. . ."), {0, 0}),
              ElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{2, 1}, Cell{2, 2}, Cell{1, 2}));
}

}  // namespace
}  // namespace brolly::match3
