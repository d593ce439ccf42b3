#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>

#include "app/app.hpp"
#include "app/services/arcade_achievements.hpp"
#include "app/session/daily_overview.hpp"
#include "app/session/daily_records.hpp"
#include "games/match3/driver_helpers.hpp"
#include "storage/daily_results.hpp"
#include "storage/sqlite_progress_store.hpp"
#include "support/headless_driver.hpp"
#include "support/wait_until.hpp"

namespace brolly::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Key;

class DailyMedalTest : public testing::Test {
 protected:
  [[nodiscard]] static auto load_daily_strings(const HeadlessDriver& source, const std::string& game_id) {
    return source.get_store().read_blocking(storage::load_strings, game_id, std::string{"daily/"});
  }
  [[nodiscard]] std::int64_t load_arcade_counter(const std::string& key) const {
    driver.get_app().wait_for_reads();
    const auto counters =
        driver.get_store().read_blocking(storage::load_progress, app::kArcadeId, Arguments{}).counters;
    const auto found = std::ranges::find(counters, key, [](const auto& counter) { return counter.first; });
    return found == counters.end() ? 0 : found->second;
  }
  static std::string copy_result(HeadlessDriver& source) {
    source.click("Copy result");
    EXPECT_TRUE(source.wait_for_text("Copied to the clipboard"));
    return source.platform_services.clipboard;
  }

  [[nodiscard]] bool wait_until_idle() {
    return wait_until([this] {
      driver.advance_time(1s, 200ms);
      return driver.is_idle();
    });
  }

  HeadlessDriver driver;
  Date today = driver.platform_services.get_current_time().get_date();
};

TEST_F(DailyMedalTest, LauncherComputesTodaysParsOnceAfterADelay) {
  EXPECT_EQ(driver.get_app().get_redraw_delay(), app::DailyOverview::kParPrefetchDelay);
  EXPECT_THAT(load_daily_strings(driver, "2048"), IsEmpty());
  ASSERT_TRUE(wait_until_idle());
  EXPECT_FALSE(driver.has_text("Bronze"));
  driver.relaunch();
  EXPECT_TRUE(driver.has_text("5,700\n7,600\n8,850"));
  EXPECT_TRUE(driver.is_idle());
}

TEST_F(DailyMedalTest, CalendarComputesTheParsOfOnlyTheSelectedDate) {
  driver.press_key("C");
  driver.click("9");
  ASSERT_TRUE(wait_until_idle());
  EXPECT_THAT(load_daily_strings(driver, "runner"), ElementsAre(Key("daily/2027-03-09/par")));
}

TEST_F(DailyMedalTest, GameThatIsOpenedDirectlyComputesOnlyItsOwnPar) {
  driver.relaunch({"match3", "--mode", "daily"});
  ASSERT_TRUE(driver.wait_for_text("Bronze at"));
  EXPECT_THAT(load_daily_strings(driver, "match3"), ElementsAre(Key("daily/2027-03-10/par")));
  EXPECT_THAT(load_daily_strings(driver, "2048"), IsEmpty());
}

TEST_F(DailyMedalTest, CopyWaitsForAParWithoutBlockingInput) {
  driver.get_store().write([date = today](storage::Connection& connection) {
    save_daily_result(connection, {date, "2048", storage::SavedGameId{1}, 90'000, true});
  });
  driver.relaunch();
  driver.click("Copy result");
  EXPECT_THAT(driver.platform_services.clipboard, IsEmpty());
  driver.press_key("O");
  ASSERT_TRUE(driver.wait_for_text("Copied to the clipboard"));
  EXPECT_THAT(driver.platform_services.clipboard, testing::HasSubstr("🥇 2048"));
}

TEST_F(DailyMedalTest, FocusStaysOnAFinishedChallenge) {
  driver.press_keys({"dpright", "dpdown", "dpdown", "a"});
  match3::play_until_over(driver);
  ASSERT_TRUE(driver.wait_for_text("Copy result"));
  driver.advance_time(3s, 200ms);
  driver.press_key("b");
  ASSERT_TRUE(driver.wait_for_text("1 of 3 done"));
  driver.press_keys({"dpright", "a"});
  EXPECT_TRUE(driver.has_text("Rooftop Rush\nDaily"));
  EXPECT_EQ(driver.get_state().at("mode"), "daily");

  // Down from Modes passes "Copy result" and Calendar.
  for (const Arguments& keys : {Arguments{"dpleft", "dpleft", "dpright"}, {"dpright", "dpright"}}) {
    driver.relaunch();
    driver.press_keys(keys);
    driver.press_keys({"dpdown", "dpdown", "a"});
    EXPECT_EQ(driver.get_state().at("mode"), "daily");
  }
}

TEST_F(DailyMedalTest, FirstAttemptEarnsAMedalThatSurvivesAnImport) {
  driver.relaunch({"match3", "--mode", "daily"});
  match3::play_until_over(driver);
  ASSERT_TRUE(driver.wait_for_text("Silver medal!"));
  driver.advance_time(1s, 200ms);
  const std::string expected =
      "☔ Brolly Arcade · 10 Mar 2027\n🥈 🐥🐸🐰🦊🦉🐼🌿🌿 Zoo Swap · 7,600 points\n🔥 1-day streak";
  EXPECT_EQ(copy_result(driver), expected);
  EXPECT_EQ(load_arcade_counter(app::counter::kMedalCount), 1);

  driver.press_key("R");
  match3::play_until_over(driver);
  EXPECT_TRUE(driver.wait_for_text("Only the first try earns a medal"));
  EXPECT_EQ(load_arcade_counter(app::counter::kMedalCount), 1);

  driver.quit();
  HeadlessDriver other_driver;
  other_driver.get_app().drop_files({driver.get_data_directory() / "brolly.db"});
  other_driver.get_app().wait_for_reads();
  other_driver.relaunch();
  EXPECT_TRUE(other_driver.has_text("5,700\n7,600\n8,850"));
  EXPECT_EQ(copy_result(other_driver), expected);
}

TEST_F(DailyMedalTest, ResultOfRelease1GetsItsMedal) {
  driver.quit();
  const TempDirectory directory;
  std::filesystem::copy_file(BROLLY_TESTS "/storage/formats/1.db", directory / "brolly.db");
  driver.platform_services.current_time.utc += std::chrono::days{5};
  driver.relaunch({"--data-dir", directory.get_path().string()});
  driver.press_key("C");
  driver.click("10");
  EXPECT_THAT(copy_result(driver), testing::HasSubstr("🥉 2048 · 2,932 points"));
  EXPECT_THAT(load_daily_strings(driver, "2048"), ElementsAre(Key("daily/2027-03-10/par")));
  driver.quit();
}

TEST_F(DailyMedalTest, ThreeGoldsCountAsOneGoldDay) {
  for (const char* game_id : {"2048", "match3", "runner"}) {
    driver.get_progress(game_id).set_string(app::get_daily_par_key(today), "1 2 3");
  }
  driver.get_store().write([date = today](storage::Connection& connection) {
    save_daily_result(connection, {date, "2048", storage::SavedGameId{1}, 3, true});
    save_daily_result(connection, {date, "runner", storage::SavedGameId{2}, 9, true});
  });
  driver.relaunch({"match3", "--mode", "daily"});
  match3::play_bot_swap(driver);
  driver.press_key("R");
  driver.click("End it");
  EXPECT_EQ(load_arcade_counter(app::counter::kGoldMedalCount), 3);
  EXPECT_EQ(load_arcade_counter(app::counter::kGoldDayCount), 1);
}

TEST(DailyRecordsTest, PictureOfAnotherScoreIsIgnored) {
  ProgressStore progress;
  app::store_daily_picture(progress, {}, 120, "🐥");
  EXPECT_EQ(app::find_daily_picture(progress, {}, 120), "🐥");
  EXPECT_EQ(app::find_daily_picture(progress, {}, 12), "");
}

}  // namespace
}  // namespace brolly::test
