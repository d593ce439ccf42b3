#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <filesystem>
#include <set>
#include <sstream>

#include "app/services/arcade_achievements.hpp"
#include "app/session/play_timer.hpp"
#include "cli/commands.hpp"
#include "core/files.hpp"
#include "games/game_registry.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;

/// Returns the output of `brolly records` for the save of `driver`.
Json read_records_report(HeadlessDriver& driver) {
  std::ostringstream out;
  cli::run_records(games::make_game_registry(BROLLY_ASSETS), driver.get_store(),
                   driver.platform_services.get_current_time(), out);
  return Json::parse(out.str());
}

TEST(AchievementsTest, EachHasItsOwnTitleAndPicture) {
  std::vector<games::Achievement> achievements = app::make_arcade_achievements();
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    achievements.append_range(definition->get_info().achievements);
  }
  std::set<std::string> titles;
  std::set<std::string> pictures;
  for (const games::Achievement& achievement : achievements) {
    const std::filesystem::path path = BROLLY_ASSETS "/art/" + achievement.get_picture_name() + ".svg";
    EXPECT_TRUE(titles.insert(achievement.title.to_english()).second) << achievement.id;
    EXPECT_TRUE(pictures.insert(read_file(path, 1 << 16)).second) << achievement.id;
  }
}

TEST(AchievementsTest, StatisticsHavePictures) {
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    for (const games::Statistic& statistic : definition->list_statistics(ProgressStore{})) {
      EXPECT_TRUE(std::filesystem::exists(BROLLY_ASSETS "/art/" + statistic.picture_name + ".svg")) << statistic.id;
    }
  }
}

TEST(AchievementsTest, ToastShowsThePictureOfItsAchievement) {
  const auto count_mug_pixels = [](const std::string& counter_key) {
    HeadlessDriver driver{{"2048", "--window", "640x480"}};
    driver.advance_time(1s);
    driver.get_progress("2048").update_counter_max(counter_key, 512);
    driver.advance_time(500ms);
    EXPECT_THAT(driver.get_screen_text(), HasSubstr("Achievement: "));
    // The green of the mug in warming-up.svg.
    constexpr std::uint32_t kMugColour = 0x4c9422;
    return std::ranges::count_if(driver.render_pixels(),
                                 [](std::uint32_t pixel) { return (pixel & 0xffffff) == kMugColour; });
  };
  EXPECT_GT(count_mug_pixels("tile_4x4"), 50);
  EXPECT_EQ(count_mug_pixels("sprint_target"), 0);
}

TEST(RecordsScreenTest, AchievementsOpenOnTheClosestGoalAndFollowTheFocus) {
  HeadlessDriver driver{{"--window", "640x480"}};
  driver.get_progress("2048").update_counter_max("tile_4x4", 1024);
  driver.advance_time(5s);
  driver.press_key("B");
  driver.click("Achievements");
  EXPECT_THAT(driver.get_screen_text(), testing::AllOf(HasSubstr("2048 · 1 / "), HasSubstr("The name of the game\n"),
                                                       HasSubstr("1,024 / 2,048")));
  std::set<std::string> screen_texts;
  for (int step = 0; step < 30; ++step) {
    driver.press_key("Tab");
    screen_texts.insert(driver.get_screen_text());
  }
  EXPECT_THAT(screen_texts, testing::Contains(HasSubstr("Unlocked\nWarming up\n")));
  driver.press_key("Y");
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Zoo Swap · 0 / "));
}

TEST(RecordsScreenTest, TopTenHasTheGamesOfFormat1ThatCount) {
  const TempDirectory directory;
  std::filesystem::copy(BROLLY_TESTS "/storage/formats/1.db", directory / "brolly.db");
  HeadlessDriver driver{{"--data-dir", directory.get_path().string()}};
  const Json games = read_records_report(driver)["games"];
  EXPECT_EQ(games["2048"][0]["top"], Json::parse(R"([{"score": 180, "date": "2027-03-10", "in_progress": false}])"));
  EXPECT_EQ(games["2048"][1]["top"].size(), 1) << "the second game on 4 x 4 is assisted";
  EXPECT_EQ(games["runner"][0]["top"], Json::array()) << "the only run has a chosen seed";
  driver.press_key("B");
  driver.click("Classic · 3 × 3");
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("10 Mar 2027\n180 points\n"));
}

class PlayTimeTest : public testing::Test {
 public:
  PlayTimeTest() { driver.advance_time(10s); }

  /// Makes a move, and waits for `duration`.
  void play_for(Duration duration) {
    driver.press_keys({"Left", "Down"});
    driver.advance_time(duration);
  }

  std::chrono::milliseconds read_play_time() {
    return std::chrono::milliseconds{
        read_records_report(driver)["time_played"]["2048"]["total_ms"].get<std::int64_t>()};
  }

  HeadlessDriver driver{{"2048"}};
};

TEST_F(PlayTimeTest, CountsFromTheFirstInputUntilQuitting) {
  play_for(5s);
  play_for(7s);
  driver.relaunch();
  EXPECT_EQ(read_play_time(), 12s);
  driver.press_key("B");
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("12 s\nTime played"));
}

TEST_F(PlayTimeTest, OmitsPausesAndLostFocus) {
  play_for(2s);
  driver.press_key("P");
  driver.advance_time(20s);
  driver.press_key("Escape");
  play_for(3s);
  driver.send_input(SystemEvent::focus_lost);
  driver.advance_time(20s);
  driver.relaunch();
  EXPECT_EQ(read_play_time(), 5s);
}

TEST_F(PlayTimeTest, StopsAtTheIdleTimeoutWithoutAWakeUp) {
  play_for(5s);
  EXPECT_TRUE(driver.is_idle());
  driver.advance_time(1h);
  driver.relaunch();
  EXPECT_EQ(read_play_time(), app::PlayTimer::kIdleTimeout);
}

TEST_F(PlayTimeTest, IsStoredOnceAMinuteAndNotWithEachMove) {
  play_for(25s);
  play_for(25s);
  EXPECT_EQ(read_play_time(), 0s);
  play_for(25s);
  EXPECT_GE(read_play_time(), app::PlayTimer::kSaveInterval);
}

}  // namespace
}  // namespace brolly::test
