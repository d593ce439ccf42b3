#include "games/match3/rules/zoo.hpp"

#include <gmock/gmock.h>

#include "core/level_progress.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/stats.hpp"

namespace brolly::match3 {
namespace {

/// Writes the counters that release 1.0.0 keeps for levels 1 to `last_level`.
ProgressStore make_star_progress(int last_level, int stars_per_level) {
  ProgressStore progress;
  for (int level_number = 1; level_number <= last_level; ++level_number) {
    progress.update_counter_max("stars/" + std::to_string(level_number), stars_per_level);
  }
  progress.update_counter_max("stars", std::int64_t{last_level} * stars_per_level);
  return progress;
}

void build_all_affordable_steps(ProgressStore& progress, int world_index) {
  for (const ZooCategory category : kZooCategories) {
    while (build_next_zoo_step(progress, world_index, category)) {
    }
  }
}

TEST(ZooTest, BuildingSpendsTheBalanceAndKeepsTheLevelsStars) {
  ProgressStore progress = make_star_progress(1, 2);
  EXPECT_EQ(build_next_zoo_step(progress, 0, ZooCategory::buildings), 5);
  EXPECT_EQ(build_next_zoo_step(progress, 0, ZooCategory::animals), 0);
  EXPECT_EQ(get_zoo_star_balance(progress), 0);
  EXPECT_EQ(build_next_zoo_step(progress, 0, ZooCategory::plants), std::nullopt);
  EXPECT_EQ(count_built_steps(progress, 0), 2);
  EXPECT_EQ(find_next_zoo_step(progress, 0, ZooCategory::buildings), 6);
  EXPECT_EQ(get_level_stars(progress, 1), 2);
  EXPECT_EQ(progress.get_counter(counter::kTotalStars), 2);
}

TEST(ZooTest, EnclosureOpensWithItsFirstLevel) {
  ProgressStore progress = make_star_progress(7, 3);
  build_all_affordable_steps(progress, 0);
  EXPECT_EQ(find_buildable_enclosure(progress), std::nullopt);
  EXPECT_EQ(build_next_zoo_step(progress, 1, ZooCategory::animals), std::nullopt);
  record_level_stars(progress, 8, 1);
  EXPECT_EQ(find_buildable_enclosure(progress), 1);
}

TEST(ZooTest, CompleteEnclosureGrantsEachBoosterOnce) {
  ProgressStore progress = make_star_progress(8, 1);
  EXPECT_FALSE(claim_enclosure_reward(progress, 0));
  build_all_affordable_steps(progress, 0);
  EXPECT_TRUE(claim_enclosure_reward(progress, 0));
  EXPECT_FALSE(claim_enclosure_reward(progress, 0));
  EXPECT_THAT(get_booster_stock(progress).counts, testing::Each(kInitialBoosterCount + 1));
}

TEST(ZooTest, TwoStarsALevelCompleteEachEnclosureByItsLastLevel) {
  for (int last_world_index = 0; last_world_index < kWorldCount; ++last_world_index) {
    ProgressStore progress = make_star_progress(kFirstLevelNumbers.at(last_world_index + 1) - 1, 2);
    for (int world_index = 0; world_index <= last_world_index; ++world_index) {
      build_all_affordable_steps(progress, world_index);
    }
    EXPECT_EQ(count_built_steps(progress, last_world_index), kZooStepCount) << last_world_index;
    EXPECT_EQ(progress.get_counter(counter::kCompleteEnclosures), last_world_index + 1);
  }
}

}  // namespace
}  // namespace brolly::match3
