#include "games/twenty48/rules/undo_stack.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "games/twenty48/rules/test_game.hpp"
#include "support/property.hpp"

namespace brolly::twenty48 {
namespace {

using enum Direction;

TEST(UndoStackTest, UndoesAndRedoesEveryMove) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    Random random{Seed{seed}};
    TestGame game{make_classic_state(random.next_int_in_range(3, 8), Seed{seed})};
    std::vector<GameState> states{game.state.game};
    for (int i = 0; i < 60; ++i) {
      if (game.apply_action(Slide{random.pick_element(kDirections)})) {
        states.push_back(game.state.game);
      }
    }
    for (std::size_t i = states.size() - 1; i > 0; --i) {
      RC_ASSERT(game.apply_action(Undo{}) && game.state.game == states[i - 1]);
    }
    RC_ASSERT(!game.apply_action(Undo{}));
    for (std::size_t i = 1; i < states.size(); ++i) {
      RC_ASSERT(game.apply_action(Redo{}) && game.state.game == states[i]);
    }
    RC_ASSERT(!game.apply_action(Redo{}));
  });
}

TEST(UndoStackTest, UndoRestoresLostGameAndRepeatedMoveSpawnsSameTile) {
  TestGame game{make_state(kLosingBoard)};
  game.apply_action(Slide{left});
  const GameState lost = game.state.game;
  ASSERT_TRUE(is_over(lost) && game.apply_action(Undo{}));
  EXPECT_EQ(game.state.game, make_state(kLosingBoard));
  game.apply_action(Slide{left});
  EXPECT_EQ(game.state.game, lost);
}

TEST(UndoStackTest, NewMoveClearsRedoEntries) {
  TestGame game{make_state(kCentreTileBoard)};
  ASSERT_TRUE(game.apply_action(Slide{left}) && game.apply_action(Slide{right}));
  ASSERT_TRUE(game.apply_action(Rewind{make_state(kCentreTileBoard)}) && game.undo_stack.can_redo(game.state.game));
  game.apply_action(Slide{up});
  EXPECT_FALSE(game.undo_stack.can_redo(game.state.game));
  EXPECT_EQ(game.undo_stack.read_entries(0, 9, game.state.game).value().size(), 1U);
}

TEST(UndoStackTest, CorruptStepCountsAsMissing) {
  for (const char* step : {"", "left 0 1", "left 0 1 00001000", "north 0 1 000010000", "left -1 1 000010000",
                           "left 0 1 0000~0000", "left 0 1 100000000", "left 0 2 000010000"}) {
    TestGame game{make_state(kCentreTileBoard)};
    game.apply_action(Slide{left});
    const InstanceState expected = game.state;
    game.step_log.write_step(0, step);
    EXPECT_EQ(game.undo_stack.find_undo_entry(expected.game), std::unexpected(UndoStack::LookupError::missing)) << step;
    EXPECT_FALSE(game.apply_action(Undo{})) << step;
    EXPECT_EQ(game.state, expected);
  }
}

TEST(UndoStackTest, UndoIsRejectedOnlyWhileStepIsLoading) {
  TestGame game{make_state(kCentreTileBoard)};
  game.apply_action(Slide{left});
  const InstanceState expected = game.state;
  game.step_log.is_loading = true;
  EXPECT_EQ(game.undo_stack.find_undo_entry(expected.game), std::unexpected(UndoStack::LookupError::loading));
  EXPECT_FALSE(game.apply_action(Undo{}));
  EXPECT_EQ(game.state, expected);
  game.step_log.is_loading = false;
  EXPECT_TRUE(game.apply_action(Undo{}));
}

TEST(UndoStackTest, RewindSucceedsAndKeepsRedoEntriesWhileStepsAreLoading) {
  const GameState initial_state = make_state(kCentreTileBoard);
  TestGame game{initial_state};
  game.apply_action(Slide{left});
  const GameState expected = game.state.game;
  game.step_log.is_loading = true;
  ASSERT_TRUE(game.apply_action(Rewind{initial_state}));
  EXPECT_EQ(game.state.game, initial_state);
  EXPECT_TRUE(game.undo_stack.can_redo(initial_state));
  EXPECT_FALSE(game.apply_action(Redo{}));
  game.step_log.is_loading = false;
  EXPECT_TRUE(game.apply_action(Redo{}));
  EXPECT_EQ(game.state.game, expected);
}

}  // namespace
}  // namespace brolly::twenty48
