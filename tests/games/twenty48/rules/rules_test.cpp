#include "games/twenty48/rules/rules.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "games/twenty48/rules/test_game.hpp"

namespace brolly::twenty48 {
namespace {

using enum Direction;

TEST(RulesTest, IllegalSlideChangesNothing) {
  TestGame game{make_state("2,4,0/0,0,0/0,0,0")};
  const InstanceState expected = game.state;
  EXPECT_FALSE(game.apply_action(Slide{left}));
  EXPECT_FALSE(game.apply_action(Undo{}));
  EXPECT_FALSE(game.apply_action(Redo{}));
  EXPECT_EQ(game.state, expected);
}

TEST(RulesTest, WinIsAcknowledgedOnceAndNotBySlide) {
  TestGame game{make_state(kWinningBoard)};
  EXPECT_FALSE(game.apply_action(AcknowledgeWin{}));
  ASSERT_TRUE(game.apply_action(Slide{left}));
  EXPECT_FALSE(game.state.is_win_acknowledged);
  EXPECT_TRUE(game.apply_action(AcknowledgeWin{}));
  ASSERT_TRUE(game.apply_action(Undo{}) && game.apply_action(Redo{}));
  EXPECT_FALSE(game.apply_action(AcknowledgeWin{}));
}

TEST(RulesTest, UndoRewindAndMarkAssistedSetAssistedFlag) {
  const GameState initial_state = make_state(kCentreTileBoard);
  for (const Action& action : std::vector<Action>{Undo{}, Rewind{initial_state}, MarkAssisted{}}) {
    TestGame game{initial_state};
    game.apply_action(Slide{left});
    EXPECT_FALSE(game.state.is_assisted);
    EXPECT_TRUE(game.apply_action(action));
    EXPECT_TRUE(game.state.is_assisted);
    EXPECT_FALSE(game.apply_action(action));
  }
}

}  // namespace
}  // namespace brolly::twenty48
