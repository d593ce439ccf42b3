// Purchases and achievements when two processes share a save, or two saves are merged.

#include <gmock/gmock.h>

#include <sstream>
#include <string>

#include "app/app.hpp"
#include "app/services/arcade_achievements.hpp"
#include "app/session/daily_records.hpp"
#include "cli/program.hpp"
#include "core/level_progress.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/rules/zoo.hpp"
#include "games/runner/rules/shop.hpp"
#include "games/runner/rules/stats.hpp"
#include "games/twenty48/rules/stats.hpp"
#include "storage/daily_results.hpp"
#include "storage/transfer.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

void buy_magnet_upgrade(ProgressStore& progress) {
  ASSERT_TRUE(runner::buy_offer(runner::find_upgrade_offer(runner::PowerUp::magnet, progress).value(), progress));
}

TEST(SharedSaveTest, TwoProcessesPayOnceForTheSameItemAndEachForADifferentOne) {
  const Currency pence = runner::get_shop_currency();
  HeadlessDriver first;
  earn_currency(first.get_progress("runner"), pence, 1000);
  first.get_store().wait_until_idle();
  HeadlessDriver second{{"--data-dir", first.get_data_directory()}};
  for (const HeadlessDriver* driver : {&first, &second}) {
    buy_magnet_upgrade(driver->get_progress("runner"));
    ASSERT_TRUE(unlock_item(driver->get_progress("runner"), "hat", pence, 200));
  }
  ASSERT_TRUE(unlock_item(first.get_progress("runner"), "umbrella", pence, 30));
  ASSERT_TRUE(unlock_item(second.get_progress("runner"), "bicycle", pence, 4));
  second.quit();
  first.relaunch();
  EXPECT_EQ(get_balance(first.get_progress("runner"), pence), 1000 - 150 - 200 - 30 - 4);
  EXPECT_EQ(runner::load_upgrade_levels(first.get_progress("runner"))[runner::PowerUp::magnet], 1);
}

/// The parameter selects the command `import` instead of a drop on the window.
class MergedProgressTest : public testing::TestWithParam<bool> {
 public:
  void import_source() {
    ASSERT_TRUE(source.get_store().run_blocking(storage::export_save, export_path));
    if (GetParam()) {
      target.quit();
      std::stringstream stream;
      const Arguments command{"import", export_path, "--data-dir", target.get_data_directory()};
      ASSERT_EQ(cli::run_program(command, BROLLY_ASSETS, {stream, stream, stream}), 0) << stream.str();
      target.relaunch();
    } else {
      target.get_app().drop_files({export_path});
      target.get_app().wait_for_reads();
    }
  }

  /// Stores a gold result for a day before today.
  static void win_gold(const HeadlessDriver& driver, const std::string& game_id, int days_ago) {
    ZonedTimestamp time = driver.platform_services.get_current_time();
    time.utc -= std::chrono::days{days_ago};
    driver.get_progress(game_id).set_string(app::get_daily_par_key(time.get_date()), "1 2 3");
    driver.get_store().write([=](storage::Connection& connection) {
      save_daily_result(connection, {time.get_date(), game_id, {}, 3, true});
      record_daily_play(connection, time);
    });
  }

  [[nodiscard]] std::int64_t get_counter(const std::string& game_id, const std::string& key) const {
    return target.get_progress(game_id).get_counter(key);
  }

  HeadlessDriver source;
  HeadlessDriver target;
  TempDirectory directory;
  std::filesystem::path export_path = directory / "progress.db";
};

TEST_P(MergedProgressTest, ArcadeAchievementsCountTheResultsOfBothSaves) {
  win_gold(source, "2048", 1);
  win_gold(source, "match3", 1);
  win_gold(target, "runner", 1);
  win_gold(source, "runner", 2);
  win_gold(target, "runner", 3);
  source.get_progress("2048").update_counter_max("challenge/1", 1);
  target.get_progress("runner").update_counter_max("challenge/2", 1);
  import_source();
  const ProgressStore& progress = target.get_app().get_context().arcade_progress;
  EXPECT_EQ(progress.get_counter(app::counter::kMedalCount), 5);
  EXPECT_EQ(progress.get_counter(app::counter::kGoldMedalCount), 5);
  EXPECT_EQ(progress.get_counter(app::counter::kGoldDayCount), 1);
  EXPECT_EQ(progress.get_counter(app::counter::kFullDays), 1);
  EXPECT_EQ(progress.get_counter(app::counter::kLongestStreak), 3);
  EXPECT_EQ(progress.get_counter(app::counter::kChallengesWon), 2);
}

TEST_P(MergedProgressTest, GameAchievementsCountTheLevelsOfBothSaves) {
  for (const char* game_id : {"2048", "match3", "runner"}) {
    record_level_stars(source.get_progress(game_id), 1, 3);
    record_level_stars(target.get_progress(game_id), 2, 2);
  }
  source.get_progress("match3").update_counter_max("rivals/expert", 1);
  target.get_progress("match3").update_counter_max("rivals/regular", 1);
  source.get_progress("runner").update_counter_max("mission/run/metres/100", 100);
  target.get_progress("runner").update_counter_max("mission/total/coins/25", 25);
  import_source();
  EXPECT_EQ(get_counter("2048", twenty48::counter::kSolvedPuzzleCount), 2);
  EXPECT_EQ(get_counter("2048", twenty48::counter::kPuzzleStarCount), 5);
  EXPECT_EQ(get_counter("match3", match3::counter::kLevelsWon), 2);
  EXPECT_EQ(get_counter("match3", match3::counter::kTotalStars), 5);
  EXPECT_EQ(get_counter("match3", match3::counter::kRivalsBeaten), 2);
  EXPECT_EQ(get_counter("runner", runner::counter::kStageStars), 5);
  EXPECT_EQ(get_counter("runner", runner::counter::kCompletedMissions), 2);
}

TEST_P(MergedProgressTest, EachZooStepIsPaidForOnce) {
  using enum match3::ZooCategory;
  for (const HeadlessDriver* driver : {&source, &target}) {
    ProgressStore& progress = driver->get_progress("match3");
    earn_currency(progress, match3::get_star_currency(), 10);
    for (const auto category : driver == &source ? std::vector{animals, animals, animals, plants}
                                                 : std::vector{animals, plants, plants, buildings, buildings}) {
      ASSERT_TRUE(match3::build_next_zoo_step(progress, 0, category));
    }
  }
  import_source();
  EXPECT_EQ(match3::get_zoo_star_balance(target.get_progress("match3")), 10 - match3::kZooStepCount);
  EXPECT_EQ(get_counter("match3", match3::counter::kCompleteEnclosures), 1);
}

TEST_P(MergedProgressTest, ShopPurchasesOfBothSavesLeaveNoDebt) {
  const Currency pence = runner::get_shop_currency();
  for (const HeadlessDriver* driver : {&source, &target}) {
    earn_currency(driver->get_progress("runner"), pence, 600);
    ASSERT_TRUE(unlock_item(driver->get_progress("runner"), driver == &source ? "hat" : "bicycle", pence, 500));
  }
  import_source();
  EXPECT_EQ(get_counter("runner", get_purchase_total_key(pence)), 1000);
  earn_currency(target.get_progress("runner"), pence, 7);
  EXPECT_EQ(get_balance(target.get_progress("runner"), pence), 7);
}

INSTANTIATE_TEST_SUITE_P(WindowAndCommand, MergedProgressTest, testing::Bool());

}  // namespace
}  // namespace brolly::test
