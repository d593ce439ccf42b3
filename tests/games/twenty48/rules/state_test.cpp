#include "games/twenty48/rules/state.hpp"

#include <gmock/gmock.h>

#include <bit>

#include "games/twenty48/fixtures.hpp"
#include "support/property.hpp"

namespace brolly::twenty48 {
namespace {

TEST(GameStateTest, ClassicStartsWithTwoTilesOfWhichOneInTenIsFour) {
  std::int64_t four_count = 0;
  for (std::uint64_t seed = 0; seed < 50'000; ++seed) {
    const Board board = make_classic_state(4, Seed{seed}).board;
    ASSERT_EQ(std::popcount(board.get_empty_mask()), 14);
    four_count += (board.get_tile_sum() - 4) / 2;
  }
  EXPECT_THAT(four_count, testing::AllOf(testing::Gt(9'600), testing::Lt(10'400)));
}

TEST(GameStateTest, OnlySmallestBoardIsWonAt512) {
  EXPECT_TRUE(is_won(make_state("512,0,0/0,0,0/0,0,0")));
  EXPECT_FALSE(is_won(make_state("1024,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0")));
}

TEST(GameStateTest, DailyTileSumReaches2048IfOnlyTwosSpawn) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    const Board board = make_daily_state(Seed{seed}).board;
    RC_ASSERT(std::popcount(board.get_empty_mask()) == 6);
    RC_ASSERT(board.get_tile_sum() < 2048 && board.get_tile_sum() + 2 * kDailyMoveLimit > 2048 + 64);
  });
}

}  // namespace
}  // namespace brolly::twenty48
