#include "games/match3/rules/stats.hpp"

#include <gmock/gmock.h>

#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

const CellOverrides kFoxMatch{{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}};

void record_centre_swap(GameState state, ProgressStore& progress) {
  const Events events = apply_swap(state, kCentreSwap);
  record_stats(state, events, progress);
}

TEST(StatsTest, WinRecordsStarsAndIgnoresFinale) {
  ProgressStore progress;
  record_centre_swap(make_level_state(kFoxMatch, {{GoalKind::fox, 3}}), progress);
  EXPECT_EQ(find_next_level(progress, kLevelCount), 2);
  EXPECT_EQ(progress.get_counter(counter::kTotalStars), 2);
  EXPECT_EQ(progress.get_counter(counter::kLevelsWon), 1);
  EXPECT_EQ(progress.get_counter(counter::kLastMoveWins), 0);
  EXPECT_EQ(progress.get_counter(counter::kPairKindCount), 0);
}

TEST(StatsTest, LastMoveCountsOnlyIfItWins) {
  for (const int goal_amount : {3, 99}) {
    ProgressStore progress;
    record_centre_swap(make_level_state(kFoxMatch, {{GoalKind::fox, goal_amount}}, 1), progress);
    EXPECT_EQ(progress.get_counter(counter::kLastMoveWins), goal_amount == 3 ? 1 : 0);
  }
}

TEST(StatsTest, EachPairKindCountsOnce) {
  ProgressStore progress;
  for (const auto& [first, second] :
       {std::pair{"a-", "b|"}, {"a-", "b-"}, {"a-", "b*"}, {"a*", "b*"}, {"@", "d*"}, {"@", "@"}}) {
    record_centre_swap(make_state({{{2, 3}, first}, {{3, 3}, second}}), progress);
  }
  EXPECT_EQ(progress.get_counter(counter::kPairKindCount), 5);
  EXPECT_EQ(progress.get_counter(counter::kDoubleRainbows), 1);
  EXPECT_EQ(progress.get_counter("pairs/7"), 1);
}

}  // namespace
}  // namespace brolly::match3
