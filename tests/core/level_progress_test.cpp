#include "core/level_progress.hpp"

#include <gtest/gtest.h>

namespace brolly {
namespace {

TEST(LevelProgressTest, KeepsTheMostStarsAndUnlocksTheNextLevel) {
  ProgressStore progress;
  EXPECT_FALSE(is_level_unlocked(progress, 2));
  record_level_stars(progress, 1, 3);
  record_level_stars(progress, 1, 1);
  EXPECT_EQ(progress.get_counter("stars/1"), 3);
  EXPECT_EQ(find_next_level(progress, 5), 2);
  EXPECT_TRUE(is_level_unlocked(progress, 2));
  EXPECT_FALSE(is_level_unlocked(progress, 3));
}

TEST(LevelProgressTest, SkippedLevelUnlocksTheNextAndIsOfferedLast) {
  ProgressStore progress;
  skip_level(progress, 1);
  EXPECT_EQ(find_next_level(progress, 2), 2);
  EXPECT_EQ(count_won_levels(progress, 2), 0);
  record_level_stars(progress, 2, 2);
  EXPECT_EQ(find_next_level(progress, 2), 1);
  record_level_stars(progress, 1, 1);
  EXPECT_EQ(find_next_level(progress, 2), 2);
  EXPECT_EQ(sum_level_stars(progress, 1, 2), 3);
}

}  // namespace
}  // namespace brolly
