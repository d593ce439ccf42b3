#include <gmock/gmock.h>

#include "games/match3/driver_helpers.hpp"
#include "games/match3/rules/stats.hpp"
#include "storage/variant_stats.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

TEST(LevelRankingTest, LevelEarnsAndShowsStarsOnlyWithARandomSeed) {
  for (const bool has_fixed_seed : {true, false}) {
    HeadlessDriver driver{has_fixed_seed ? test::Arguments{"match3", "--level", "1", "--seed", "1"}
                                         : test::Arguments{"match3", "--level", "1"}};
    play_until_over(driver);
    ASSERT_TRUE(driver.wait_for_text("Level complete!"));
    driver.platform_services.sounds.clear();
    driver.advance_time(2s);
    EXPECT_EQ(driver.platform_services.has_played("ui/star"), !has_fixed_seed);
    EXPECT_EQ(get_level_stars(driver.get_progress("match3"), 1) > 0, !has_fixed_seed);
  }
}

TEST(LevelRankingTest, LockedLevelStaysUncountedAfterItIsUnlocked) {
  HeadlessDriver driver{{"match3", "--level", "2"}};
  driver.get_progress("match3").update_counter_max("stars/1", 1);
  driver.relaunch({"match3", "--level", "2"});
  EXPECT_FALSE(driver.has_text("Locked level")) << "a new game of the unlocked level counts";

  driver.relaunch({"match3", "--level", "3"});
  driver.get_progress("match3").update_counter_max("stars/2", 1);
  driver.relaunch({"match3"});
  EXPECT_TRUE(driver.has_text("Locked level · not counted"));
  play_until_over(driver);
  ASSERT_EQ(driver.get_state()["won"], true);
  EXPECT_EQ(get_level_stars(driver.get_progress("match3"), 3), 0);
  EXPECT_EQ(driver.get_progress("match3").get_counter(counter::kAnimalsCleared), 0);
  EXPECT_THAT(driver.get_store().read_blocking(storage::load_variant_stats, "match3"), testing::IsEmpty());
}

}  // namespace
}  // namespace brolly::match3
