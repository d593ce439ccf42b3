#include "games/twenty48/rules/move.hpp"

#include <gtest/gtest.h>

#include "games/twenty48/fixtures.hpp"
#include "support/property.hpp"

namespace brolly::twenty48 {
namespace {

using enum Direction;

TEST(MoveTest, ScoresMergedValuesBeyond32Bits) {
  GameState state = make_state("1099511627776,1099511627776,0/2,2,0/0,0,0");
  const MoveResult move = apply_slide(state, left).value();
  EXPECT_EQ(state.score, 2'199'023'255'552 + 4);
  EXPECT_EQ(move.get_merge_count(), 2);
  EXPECT_EQ(move.get_max_merged_tile(), Tile{41});
}

TEST(MoveTest, FinalMoveCanWin) {
  GameState lost = make_state(kLosingBoard);
  GameState won = make_state(kWinningLosingBoard);
  ASSERT_TRUE(apply_slide(lost, left) && apply_slide(won, left));
  EXPECT_TRUE(is_over(lost) && !is_won(lost));
  EXPECT_TRUE(is_over(won) && is_won(won));
}

TEST(MoveTest, MovementsAndSpawnReconstructBothBoards) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    Random random{Seed{seed}};
    const GameState before{.board = make_random_board(random.next_int_in_range(3, 8), 1, random), .random = random};
    GameState after = before;
    const std::optional<MoveResult> move = apply_slide(after, random.pick_element(kDirections));
    RC_PRE(move.has_value());
    Board source(before.board.get_size());
    Board destination = source;
    for (const TileMovement& movement : move->movements) {
      source[movement.from] = movement.tile;
      RC_ASSERT(destination[movement.to] == (movement.is_merge ? movement.tile : Tile::none));
      destination[movement.to] = movement.is_merge ? get_doubled_tile(movement.tile) : movement.tile;
    }
    destination[move->spawn_cell] = move->spawned_tile;
    RC_ASSERT(source == before.board && destination == after.board);
    RC_ASSERT(after.board.get_tile_sum() == before.board.get_tile_sum() + get_value(move->spawned_tile));
  });
}

TEST(MoveTest, DailyEndsAtMoveLimit) {
  GameState state = make_state("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  state.mode = Mode::daily;
  state.move_count = kDailyMoveLimit - 1;
  ASSERT_TRUE(apply_slide(state, right));
  EXPECT_TRUE(is_over(state));
  EXPECT_FALSE(apply_slide(state, down));
}

}  // namespace
}  // namespace brolly::twenty48
