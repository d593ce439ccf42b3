#include <gmock/gmock.h>

#include <algorithm>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

TEST(SwapTest, MatchOfThreeClearsAndScores) {
  GameState state = make_state({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}});
  const Events events = apply_rules(state, kCentreSwap);
  EXPECT_THAT(state.cleared_cells.at(0).to_vector(), testing::ElementsAre(Cell{3, 2}, Cell{3, 3}, Cell{3, 4}));
  EXPECT_EQ(filter_first_step<PointsScored>(events).at(0).points, 30);
  EXPECT_EQ(state.move_count, 1);
  EXPECT_EQ(state.moves_remaining, kInitialMoveCount - 1);
}

TEST(SwapTest, IllegalSwapLeavesStateUnchanged) {
  GameState state = make_state({{{2, 3}, "a"},
                                {{3, 2}, "a"},
                                {{3, 4}, "a"},
                                {{4, 3}, "a#"},
                                {{0, 0}, "b*"},
                                {{6, 5}, "@"},
                                {{6, 6}, "1"},
                                {{5, 5}, "o"}});
  const GameState initial_state = state;
  for (const Swap swap : {Swap{{0, 0}, {0, 1}}, Swap{{2, 3}, {3, 4}}, Swap{{3, 3}, {3, 3}}, Swap{{0, 0}, {-1, 0}},
                          Swap{{4, 3}, {3, 3}}, Swap{{6, 5}, {6, 6}}, Swap{{6, 5}, {5, 5}}}) {
    EXPECT_TRUE(apply_rules(state, swap).empty());
    EXPECT_EQ(state, initial_state);
  }
}

TEST(SwapTest, IntersectingMatchesCountSharedCellOnce) {
  GameState state = make_state({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{4, 3}, "a"}, {{5, 3}, "a"}});
  const Events events = apply_rules(state, kCentreSwap);
  EXPECT_EQ(filter_first_step<CellHit>(events).size(), 5);
  EXPECT_EQ(filter_first_step<PointsScored>(events).at(0).points, 5 * 10 + 120);
}

TEST(SwapTest, SecondCascadeStepScoresDouble) {
  GameState state = make_state({{{2, 3}, "a-"}, {{3, 3}, "a|"}, {{2, 0}, "b"}, {{4, 0}, "b"}, {{5, 0}, "b"}});
  const Events events = apply_rules(state, kCentreSwap);
  EXPECT_THAT(state.cleared_cells.at(1).to_vector(), testing::IsSupersetOf({Cell{3, 0}, Cell{4, 0}, Cell{5, 0}}));
  EXPECT_TRUE(std::ranges::any_of(events, [](const Event& event) {
    const auto* scored = std::get_if<PointsScored>(&event);
    return scored != nullptr && scored->cell == Cell{4, 0} && scored->points == 60;
  }));
}

TEST(ShuffleTest, BoardWithoutLegalSwapIsPermutedWithoutUsingAMove) {
  const Board board = make_board({{{0, 0}, "a*"}});
  ASSERT_FALSE(has_legal_swap(board));
  const GameState state = make_initial_state(Mode::endless, Seed{1}, board);
  EXPECT_TRUE(has_legal_swap(state.board));
  EXPECT_TRUE(find_match_groups(state.board).empty());
  EXPECT_TRUE(std::ranges::is_permutation(state.board, board));
  EXPECT_EQ(state.moves_remaining, kInitialMoveCount);
}

TEST(ShuffleTest, BoardTooSmallForAMatchGetsALegalSwap) {
  EXPECT_TRUE(has_legal_swap(make_initial_state(Mode::endless, Seed{1}, parse_board("a,b,_/c,d,_/_,_,_")).board));
}

}  // namespace
}  // namespace brolly::match3
