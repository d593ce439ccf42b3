// Which games count, for one process and for two on the same save.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "app/session/daily_records.hpp"
#include "core/random.hpp"
#include "storage/daily_results.hpp"
#include "storage/variant_stats.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Waits for the storage thread after each key, so that two drivers write in a fixed order.
void play_and_save(HeadlessDriver& driver, const Arguments& keys = {"Left", "Down", "Right", "Up"}) {
  for (const std::string& key : keys) {
    driver.press_key(key);
    driver.get_store().wait_until_idle();
  }
}

/// For 2048, and for a run, which ends without input.
Score play_until_over(HeadlessDriver& driver) {
  while (!driver.get_status().is_over) {
    play_and_save(driver);
    driver.advance_time(1s);
  }
  driver.advance_time(5s);
  return driver.get_status().score;
}

Score play_run(HeadlessDriver& driver) {
  driver.press_key("Space");
  driver.advance_time(1s);
  driver.press_key("Space");
  return play_until_over(driver);
}

class RankingTest : public testing::Test {
 public:
  [[nodiscard]] storage::VariantStats load_stats(const std::string& game_id, const std::string& variant_key) const {
    return driver.get_store().read_blocking(storage::load_single_variant_stats, game_id, variant_key);
  }
  [[nodiscard]] std::vector<Score> load_scores(const std::string& game_id, const std::string& variant_key) const {
    return driver.get_store().read_blocking(storage::load_recent_scores, game_id, variant_key);
  }
  [[nodiscard]] std::vector<storage::DailyResult> load_results(Date date) const {
    return driver.get_store().read_blocking(storage::load_daily_results, date, date);
  }
  [[nodiscard]] std::int64_t get_counter(const std::string& game_id, const std::string& key) const {
    return driver.get_progress(game_id).get_counter(key);
  }

  /// Starts a second process on the same save.
  [[nodiscard]] HeadlessDriver launch_second_process(Arguments arguments) const {
    driver.get_store().wait_until_idle();
    arguments.insert(arguments.end(), {"--data-dir", driver.get_data_directory()});
    return HeadlessDriver{arguments, driver.platform_services};
  }

  HeadlessDriver driver;
  Date today = driver.platform_services.get_current_time().get_date();
};

TEST_F(RankingTest, NoticeIsShownBeforeTheFirstMove) {
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"2048", "--seed", "5"}, "Chosen seed · score kept apart"},
      {{"runner", "--seed", "5"}, "Chosen seed · score kept apart"},
      {{"match3", "--level", "1", "--seed", "5"}, "Chosen seed · score kept apart"},
      {{"match3", "--level", "2", "--seed", "5"}, "Locked level · not counted"},
      {{"runner", "--date", "2027-03-11"}, "Practice · score kept apart"},
      {{"2048", "--board", "2,0,0/0,0,0/0,0,0"}, "Your own board · not counted"}};
  driver.resize({480, 480});
  for (const auto& [arguments, expected_notice] : cases) {
    driver.relaunch(arguments);
    EXPECT_THAT(driver.get_screen_text(), HasSubstr(expected_notice));
    EXPECT_THAT(driver.find_overflowing_text(), IsEmpty());
  }
  for (const Arguments& arguments :
       {Arguments{"2048", "--size", "4"}, {"match3", "--level", "1"}, {"runner", "--date", "2027-03-09"}}) {
    driver.relaunch(arguments);
    EXPECT_THAT(driver.get_screen_text(), Not(testing::ContainsRegex("kept apart|not counted")));
  }
}

TEST_F(RankingTest, ChosenSeedSetsOnlyThePracticeBestAndTheTotals) {
  driver.relaunch({"2048", "--size", "3", "--seed", "5"});
  const Score score = play_until_over(driver);
  const storage::VariantStats stats = load_stats("2048", "classic/3");
  EXPECT_EQ(std::tuple(stats.best, stats.assisted_best, stats.practice_best, stats.total_score),
            std::tuple(0, 0, score, score));
  EXPECT_THAT(load_scores("2048", "classic/3"), IsEmpty());
  EXPECT_EQ(get_counter("2048", "tile_3x3"), 0);
}

TEST_F(RankingTest, SeededRunStoresItsGhostButNoMissionsOrTotals) {
  driver.relaunch({"runner", "--seed", "1"});
  EXPECT_GT(play_run(driver), 0);
  driver.relaunch({"runner", "--seed", "1"});
  EXPECT_NE(driver.get_progress("runner").get_string("replay/endless/1"), "");
  EXPECT_EQ(get_counter("runner", "mission/run/metres/100"), 0);
  EXPECT_EQ(get_counter("runner", "total/metres"), 0);
  EXPECT_EQ(load_stats("runner", "endless").best, 0);
}

TEST_F(RankingTest, DailyPracticeChangesNoRecordThatCounts) {
  driver.relaunch({"2048", "--mode", "daily"});
  play_and_save(driver);
  const Score ranked_score = driver.get_status().score;
  const std::int64_t ranked_tile = get_counter("2048", "tile_daily");
  driver.press_key("R");
  driver.click("End it");
  const Score practice_score = play_until_over(driver);
  EXPECT_TRUE(driver.has_text("New practice best!"));
  EXPECT_EQ(load_stats("2048", "daily").best, ranked_score);
  EXPECT_EQ(load_stats("2048", "daily").practice_best, practice_score);
  EXPECT_EQ(get_counter("2048", "tile_daily"), ranked_tile);
}

TEST_F(RankingTest, FutureDailyLeavesTheAttemptButKeepsItsScoreApart) {
  driver.relaunch({"2048", "--date", "2027-03-11"});
  play_and_save(driver);
  EXPECT_THAT(load_results(today + days{1}), IsEmpty());

  driver.platform_services.current_time.utc += days{1};
  driver.relaunch({"2048", "--mode", "daily"});
  EXPECT_EQ(driver.get_state()["moves"], 0);
  EXPECT_TRUE(driver.has_text("Played in advance"));
  const Score score = play_until_over(driver);
  EXPECT_EQ(load_results(today + days{1}).at(0).score, score);
  EXPECT_EQ(load_stats("2048", "daily").best, 0);
}

TEST_F(RankingTest, DailySeedPlayedInAnotherModeIsARehearsal) {
  driver.relaunch({"runner", "--seed", std::to_string(std::to_underlying(hash_to_seed("runner2027-03-10")))});
  play_run(driver);
  EXPECT_EQ(load_stats("runner", "endless").best, 0);
  driver.relaunch({"runner", "--mode", "daily"});
  EXPECT_TRUE(driver.has_text("Played in advance"));
}

TEST_F(RankingTest, HelpStopsAchievementProgress) {
  driver.relaunch({"2048", "--size", "3"});
  driver.press_keys({"H", "H"});
  const Score score = play_until_over(driver);
  EXPECT_EQ(get_counter("2048", "tile_3x3"), 0);
  EXPECT_EQ(load_stats("2048", "classic/3").assisted_best, score);
  EXPECT_THAT(load_scores("2048", "classic/3"), IsEmpty());
}

TEST_F(RankingTest, AutoplayAddsNothingToTheTotals) {
  driver.relaunch({"2048", "--size", "3"});
  play_and_save(driver);
  const Score manual_score = driver.get_status().score;
  driver.press_keys({"T", "T"});
  while (driver.get_status().score < manual_score + 20) {
    driver.advance_time(100ms);
  }
  driver.relaunch({"2048"});
  play_until_over(driver);
  const storage::VariantStats stats = load_stats("2048", "classic/3");
  EXPECT_EQ(std::tuple(stats.played_count, stats.finished_count, stats.total_score), std::tuple(1, 0, manual_score));
}

TEST_F(RankingTest, ResultStandsAfterUndo) {
  driver.relaunch({"2048", "--size", "3"});
  const Score score = play_until_over(driver);
  driver.press_keys({"U", "U", "U"});
  ASSERT_FALSE(driver.get_status().is_over);
  EXPECT_TRUE(driver.has_text("With help · score kept apart"));
  for (int check_index = 0; check_index < 2; ++check_index) {
    const storage::VariantStats stats = load_stats("2048", "classic/3");
    EXPECT_EQ(std::tuple(stats.best, stats.played_count, stats.finished_count, stats.total_score),
              std::tuple(score, 1, 1, score));
    EXPECT_THAT(load_scores("2048", "classic/3"), ElementsAre(score));
    driver.relaunch({"2048"});
    play_until_over(driver);
  }
}

TEST_F(RankingTest, OriginalIsAssistedAfterAReviewForksIt) {
  driver.relaunch({"2048", "--size", "3"});
  play_and_save(driver);
  const Json original = driver.get_state();
  driver.press_key("B");
  while (driver.has_text("Rating move")) {
    driver.advance_time(100ms);
  }
  driver.press_key("Left");
  driver.click("Try from here");
  driver.press_key("P");
  driver.click("Recent games");
  driver.click("Continue");
  ASSERT_EQ(driver.get_state(), original);
  EXPECT_TRUE(driver.has_text("Copied game · score kept apart"));
  play_until_over(driver);
  EXPECT_TRUE(driver.get_status().is_assisted);
  EXPECT_EQ(load_stats("2048", "classic/3").best, original["score"]);
}

TEST_F(RankingTest, GameContinuedByTwoProcessesIsKeptApartInBoth) {
  driver.relaunch({"2048", "--size", "3"});
  play_and_save(driver);
  HeadlessDriver second_driver = launch_second_process({"2048"});
  play_and_save(driver);
  const Score best_before_fork = driver.get_status().score;
  play_until_over(second_driver);
  play_until_over(driver);
  EXPECT_TRUE(second_driver.has_text("Copied game"));
  EXPECT_TRUE(driver.get_status().is_assisted);
  EXPECT_EQ(load_stats("2048", "classic/3").best, best_before_fork);
}

TEST_F(RankingTest, RunsInTwoProcessesBothCount) {
  driver.relaunch({"runner"});
  // This makes a mission with a total of jumps active.
  for (const char* key :
       {"mission/run/metres/100", "mission/total/coins/25", "mission/total/gaps_glided/3", "mission/run/chain/2"}) {
    driver.get_progress("runner").update_counter_max(key, 100);
  }
  driver.relaunch({"runner"});
  HeadlessDriver second_driver = launch_second_process({"runner"});
  const Score first_score = play_run(driver);
  const std::int64_t first_jump_count = get_counter("runner", "total/jumps");
  const Score second_score = play_run(second_driver);
  const std::int64_t second_jump_count = second_driver.get_progress("runner").get_counter("total/jumps");
  ASSERT_GT(std::min(first_jump_count, second_jump_count), 0);
  second_driver.quit();
  driver.relaunch();
  EXPECT_THAT(load_scores("runner", "endless"), testing::UnorderedElementsAre(first_score, second_score));
  EXPECT_EQ(get_counter("runner", "total/jumps"), first_jump_count + second_jump_count);
  EXPECT_EQ(get_counter("runner", "mission/total/jumps/30"), first_jump_count + second_jump_count);
}

TEST_F(RankingTest, TwoProcessesShareOneDailyAttempt) {
  driver.relaunch({"2048", "--mode", "daily"});
  HeadlessDriver second_driver = launch_second_process({"2048", "--mode", "daily"});
  const auto expect_catch_up = [](HeadlessDriver& stale_driver, const HeadlessDriver& current_driver) {
    play_and_save(stale_driver);
    stale_driver.advance_time(1s);
    EXPECT_EQ(stale_driver.get_state(), current_driver.get_state());
    EXPECT_FALSE(stale_driver.has_text("kept apart"));
  };
  play_and_save(driver);
  expect_catch_up(second_driver, driver);
  play_and_save(second_driver);
  expect_catch_up(driver, second_driver);
  const Score score = play_until_over(driver);
  EXPECT_EQ(load_results(today).at(0).score, score);
  EXPECT_THAT(load_scores("2048", "daily"), ElementsAre(score));
  EXPECT_EQ(load_stats("2048", "daily").played_count, 1);
}

class DateChangeTest : public RankingTest {
 public:
  DateChangeTest() {
    driver.relaunch({"2048", "--mode", "daily"});
    play_and_save(driver);
  }

  /// Changes the date as a suspend does, and lets the screen's own timer expire.
  void advance_date() {
    driver.advance_time(10s);
    driver.platform_services.current_time.utc += days{1};
    const Duration redraw_delay = driver.get_app().get_redraw_delay();
    ASSERT_LE(redraw_delay, 30s);
    driver.advance_time(redraw_delay);
  }
};

TEST_F(DateChangeTest, LauncherShowsTheNewDay) {
  play_until_over(driver);
  driver.relaunch();
  ASSERT_TRUE(driver.has_text("1 of 3 done"));
  advance_date();
  EXPECT_TRUE(driver.has_text("0 of 3 done"));
}

TEST_F(DateChangeTest, DailyScreenShowsTheNewDay) {
  driver.relaunch();
  driver.press_key("C");
  ASSERT_TRUE(driver.has_text("Continue"));
  advance_date();
  EXPECT_TRUE(driver.has_text("Today"));
  EXPECT_FALSE(driver.has_text("Continue"));
}

TEST_F(DateChangeTest, ModeMenuShowsTheNewDay) {
  driver.press_key("N");
  ASSERT_TRUE(driver.has_text("Continue"));
  advance_date();
  EXPECT_FALSE(driver.has_text("Continue"));
}

TEST_F(DateChangeTest, LauncherWakesAtMidnight) {
  driver.platform_services.current_time = {today + 22h + 59min + 55s, 1h};
  for (const char* game_id : {"2048", "match3", "runner"}) {
    driver.get_progress(game_id).set_string(app::get_daily_par_key(today), "1 2 3");
  }
  driver.relaunch();
  EXPECT_EQ(driver.get_app().get_redraw_delay(), 5s);
}

}  // namespace
}  // namespace brolly::test
