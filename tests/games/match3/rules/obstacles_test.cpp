#include <gmock/gmock.h>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

using testing::ElementsAre;

/// Returns the notation of `cell` after the first cascade step of kCentreSwap, before gravity.
std::string get_content_after_hit(Cell cell, CellOverrides overrides) {
  GameState state = make_state(overrides);
  CellContent content = state.board[cell];
  for (const CellHit& hit : filter_first_step<CellHit>(apply_swap(state, kCentreSwap))) {
    content = hit.cell == cell ? hit.after : content;
  }
  return format_cell(content);
}

TEST(ObstacleTest, LosesAtMostOneLayerPerCascadeStep) {
  EXPECT_EQ(get_content_after_hit({4, 3}, {{{2, 3}, "a-"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{4, 3}, "3"}}), "2");
  EXPECT_EQ(get_content_after_hit({3, 5}, {{{2, 3}, "a-"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{3, 5}, "3~"}}), "2~");
  EXPECT_EQ(get_content_after_hit({4, 5}, {{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{4, 5}, "1"}}), "1");
  EXPECT_EQ(get_content_after_hit({3, 2}, {{{2, 3}, "a-"}, {{3, 2}, "a~~"}, {{3, 4}, "a"}}), "?~");
  EXPECT_EQ(get_content_after_hit({3, 2}, {{{2, 3}, "a"}, {{3, 2}, "a*#~"}, {{3, 4}, "a"}}), "a*~");
  EXPECT_EQ(get_content_after_hit({3, 0}, {{{2, 3}, "a-"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{3, 0}, "o"}}), "o");
}

TEST(ObstacleTest, AnimalsFallThroughHolesAndStopOnCrates) {
  GameState state = make_state(
      {{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{2, 2}, "_"}, {{1, 2}, "g"}, {{1, 4}, "3"}, {{0, 4}, "g"}});
  apply_swap(state, kCentreSwap);
  EXPECT_EQ(format_cell(state.board[{3, 2}]), "g");
  EXPECT_EQ(format_cell(state.board[{2, 2}]), "_");
  EXPECT_EQ(format_cell(state.board[{0, 4}]), "g");
  EXPECT_TRUE((state.board[{2, 4}].piece.is_animal()));
}

TEST(ObstacleTest, VineSpreadsAfterMoveThatRemovesNone) {
  GameState state =
      make_level_state({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{6, 0}, "v"}}, {{GoalKind::vine, 1}});
  apply_swap(state, kCentreSwap);
  EXPECT_THAT(state.goals, ElementsAre(Goal{GoalKind::vine, 2}));
}

TEST(ObstacleTest, VineDoesNotSpreadAfterMoveThatRemovesOne) {
  GameState state = make_level_state({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{6, 0}, "v"}, {{4, 3}, "v"}},
                                     {{GoalKind::vine, 2}});
  apply_swap(state, kCentreSwap);
  EXPECT_EQ(count_goal_items(state.board, GoalKind::vine), 1);
}

TEST(ObstacleTest, CollectingEggSpawnsNextOne) {
  GameState state =
      make_level_state({{{2, 3}, "a|"}, {{4, 3}, "a"}, {{5, 3}, "a"}, {{0, 3}, "o"}}, {{GoalKind::egg, 2}});
  apply_swap(state, kCentreSwap);
  EXPECT_THAT(state.goals, ElementsAre(Goal{GoalKind::egg, 1}));
  EXPECT_EQ(count_goal_items(state.board, GoalKind::egg), 1);
}

}  // namespace
}  // namespace brolly::match3
