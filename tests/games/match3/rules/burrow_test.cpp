#include <gmock/gmock.h>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/lanes.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

TEST(BurrowTest, PieceFallsFromEntranceToExit) {
  GameState state = make_three_fox_state({{{6, 6}, "g*u1"}, {{5, 6}, "b"}, {{0, 2}, "cn1"}});
  const Events events = apply_swap(state, kCentreSwap);
  EXPECT_EQ(format_cell(state.board[{0, 2}]), "g*n1");
  EXPECT_EQ(format_cell(state.board[{6, 6}]), "bu1");
  EXPECT_THAT(filter_events<PieceFell>(events), testing::Each(testing::Truly([](const PieceFell& fell) {
                return fell.from.column == fell.to.column && fell.from.row < fell.to.row;
              })));
}

TEST(BurrowTest, EggIsCollectedOnlyAtEndOfLane) {
  GameState state = make_three_fox_state({{{6, 3}, "ou1"}, {{0, 0}, "cn1"}});
  EXPECT_TRUE(filter_events<EggCollected>(apply_swap(state, kCentreSwap)).empty());

  const Board board = make_board({{{6, 3}, "cu1"}, {{4, 0}, "cn1"}});
  EXPECT_FALSE(is_lane_end(board, {6, 3}));
  EXPECT_TRUE(is_lane_end(board, {3, 0}));
  EXPECT_TRUE(is_lane_end(board, {6, 0}));
}

TEST(BurrowTest, CrateOnEntranceHoldsUpLaneAndExitRefills) {
  GameState state = make_three_fox_state({{{6, 6}, "3u1"}, {{5, 6}, "g"}, {{0, 2}, "cn1"}});
  EXPECT_TRUE(filter_events<PieceTunnelled>(apply_swap(state, kCentreSwap)).empty());
  EXPECT_EQ(format_cell(state.board[{5, 6}]), "g");
  EXPECT_TRUE((state.board[{0, 2}].piece.is_animal()));
}

TEST(BurrowTest, NewPiecesPassThroughShortLane) {
  GameState state = make_state({{{2, 3}, "a|"}, {{4, 3}, "a"}, {{5, 3}, "a"}, {{0, 0}, "gu1"}, {{0, 3}, "bn1"}});
  EXPECT_EQ(filter_first_step<PieceTunnelled>(apply_swap(state, kCentreSwap)).size(), 7);
}

}  // namespace
}  // namespace brolly::match3
