#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "storage/daily_results.hpp"
#include "storage/sqlite_progress_store.hpp"
#include "support/headless_driver.hpp"
#include "support/random_state.hpp"

namespace brolly::test {
namespace {

using std::chrono::days;
using testing::HasSubstr;

class DailyTest : public testing::Test {
 public:
  void open_daily() { driver.relaunch({"2048", "--mode", "daily"}); }
  void play_moves() { driver.press_keys({"Left", "Down", "Right", "Up"}); }

  Score play_until_over() {
    while (!driver.get_status().is_over) {
      play_moves();
      // Skips the win banner, if there is one.
      driver.advance_time(1s);
    }
    driver.advance_time(5s);
    return driver.get_status().score;
  }

  [[nodiscard]] std::vector<storage::DailyResult> load_results(Date date) const {
    return driver.get_store().read_blocking(storage::load_daily_results, date, date);
  }
  [[nodiscard]] int load_current_streak() const {
    return driver.get_store().read_blocking(storage::load_streak, driver.platform_services.get_current_time()).current;
  }

  HeadlessDriver driver;
  Date today = driver.platform_services.get_current_time().get_date();
};

TEST_F(DailyTest, DependsOnlyOnTheDate) {
  for (const char* game_id : {"2048", "match3", "runner"}) {
    driver.relaunch({game_id, "--mode", "daily"});
    FakePlatformServices other_services;
    other_services.next_seed = 999;
    other_services.current_time.utc += days{40};
    EXPECT_EQ(
        HeadlessDriver({game_id, "--mode", "daily", "--date", format_iso_date(today)}, other_services).get_state(),
        driver.get_state());
    EXPECT_NE(remove_random_state(HeadlessDriver({game_id, "--mode", "daily"}, other_services).get_state()),
              remove_random_state(driver.get_state()));
  }
}

TEST_F(DailyTest, FirstAttemptIsRankedAndUnassistedAndLaterOnesArePractice) {
  open_daily();
  play_moves();
  const Json unassisted = driver.get_state();
  driver.press_keys({"U", "H", "T"});
  driver.advance_time(2s);
  EXPECT_EQ(driver.get_state(), unassisted);
  const Score first = play_until_over();

  driver.press_key("R");
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Practice"));
  play_moves();
  driver.press_keys({"U", "U"});
  EXPECT_TRUE(driver.get_status().is_assisted);
  play_until_over();
  EXPECT_EQ(load_results(today).at(0).score, first);
}

TEST_F(DailyTest, RankedAttemptSurvivesARelaunchAndRestartNeedsConfirmation) {
  open_daily();
  play_moves();
  const Json in_progress = driver.get_state();
  open_daily();
  driver.press_keys({"R", "Return"});
  EXPECT_EQ(driver.get_state(), in_progress);
  driver.press_key("R");
  driver.click("End it");
  EXPECT_TRUE(load_results(today).at(0).is_over);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Practice"));
}

TEST_F(DailyTest, CopiedResultHasThePictureAndTheScore) {
  open_daily();
  const Score score = play_until_over();
  driver.click("Copy result");
  ASSERT_TRUE(driver.wait_for_text("Copied to the clipboard"));
  EXPECT_THAT(driver.platform_services.clipboard, HasSubstr(LocalisedText{score}.to_english()));
  EXPECT_THAT(driver.platform_services.clipboard, HasSubstr("🟪🟩🟥"));
}

TEST_F(DailyTest, MidnightDuringAGameLosesNeitherResultNorStreak) {
  driver.platform_services.current_time.utc = today + 23h + 59min;
  open_daily();
  driver.platform_services.current_time.utc += 2min;
  play_until_over();
  EXPECT_TRUE(load_results(today).at(0).is_over);
  open_daily();
  play_moves();
  EXPECT_EQ(load_current_streak(), 2);
}

TEST_F(DailyTest, StreakUnlocksItsAchievementAndSurvivesAClockChange) {
  for (int day = 0; day < 3; ++day) {
    driver.platform_services.current_time.utc += days{1};
    open_daily();
    play_moves();
  }
  EXPECT_TRUE(driver.wait_for_text("Achievement: Familiar face"));
  driver.platform_services.current_time = {driver.platform_services.current_time.utc - days{10}, -9h};
  driver.relaunch();
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("3-day streak"));
}

TEST_F(DailyTest, PastDateGetsAResultButDoesNotExtendTheStreak) {
  driver.press_key("C");
  driver.click("9");
  driver.click("The first try counts");
  driver.advance_time(2s);
  EXPECT_EQ(load_current_streak(), 0);
  driver.relaunch({"2048", "--date", "2027-03-09"});
  play_until_over();
  EXPECT_EQ(load_results(today - days{1}).size(), 1);
  EXPECT_EQ(load_current_streak(), 0);
}

TEST_F(DailyTest, FinishingEveryGameUnlocksTheFullDayAchievement) {
  for (const char* game_id : {"match3", "runner"}) {
    driver.get_store().write([game_id, date = today](storage::Connection& connection) {
      save_daily_result(connection, {date, game_id, storage::SavedGameId{1}, 10, true});
    });
  }
  open_daily();
  play_until_over();
  EXPECT_TRUE(driver.platform_services.has_played("ui/achievement"));
  driver.relaunch();
  EXPECT_THAT(driver.get_store().read_blocking(storage::load_progress, "arcade", std::vector<std::string>{}).counters,
              testing::Contains(testing::Pair("full_days", 1)));
}

}  // namespace
}  // namespace brolly::test
