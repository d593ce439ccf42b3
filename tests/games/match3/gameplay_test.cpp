#include <gtest/gtest.h>

#include "games/match3/driver_helpers.hpp"
#include "games/match3/renderer/labels.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "ui/countdown.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

void play_until_result(HeadlessDriver& driver) {
  play_until_over(driver);
  driver.advance_time(30s, kLongFrameInterval);
}

TEST(BlitzGameplayTest, PauseStopsClockAndHidesBoard) {
  const auto render_pause_screen = [](const std::string& seed) {
    HeadlessDriver driver{{"match3", "--mode", "blitz", "--seed", seed}};
    driver.advance_time(ui::kCountdownDuration + 3s);
    driver.press_key("P");
    driver.advance_time(2min);
    EXPECT_EQ(driver.get_state()["time_left_ms"], 57'000);
    auto pixels = driver.render_pixels();
    driver.press_key("P");
    driver.advance_time(1s);
    EXPECT_EQ(driver.get_state()["time_left_ms"], 56'000);
    return pixels;
  };
  EXPECT_EQ(render_pause_screen("1"), render_pause_screen("2"));
}

TEST(BlitzGameplayTest, CountdownHoldsClockAndRejectsSwaps) {
  HeadlessDriver driver{{"match3", "--mode", "blitz", "--seed", "3"}};
  const BoardLocator locator{driver};
  const GameState initial_state = read_state(driver);
  const Swap swap = find_best_swap(initial_state).value();
  for (const char* number : {"\n3\n", "\n2\n", "\n1\n"}) {
    EXPECT_TRUE(driver.has_text(number));
    drag_swap(driver, locator, swap);
    EXPECT_EQ(read_state(driver), initial_state);
    driver.advance_time(ui::kCountdownStep);
  }
  EXPECT_TRUE(driver.platform_services.has_played("ui/go"));
  drag_swap(driver, locator, swap);
  EXPECT_EQ(read_state(driver).move_count, 1);
}

TEST(BlitzGameplayTest, QuickSwapsStartFeverAndTimeoutShowsResult) {
  HeadlessDriver driver{{"match3", "--mode", "blitz", "--seed", "3"}};
  const BoardLocator locator{driver};
  while (!driver.has_text("Fever!")) {
    ASSERT_FALSE(driver.get_status().is_over);
    drag_swap(driver, locator, list_legal_swaps(read_state(driver).board).front());
    driver.advance_time(1s, kLongFrameInterval);
  }
  driver.advance_time(80s, kLongFrameInterval);
  EXPECT_TRUE(driver.has_text("Time’s up!"));
  EXPECT_TRUE(driver.has_text("Play again"));
  EXPECT_TRUE(driver.is_idle());
}

TEST(EndlessGameplayTest, ResultShowsStageAndScore) {
  HeadlessDriver driver{{"match3", "--seed", "1"}};
  play_until_result(driver);
  const GameState state = read_state(driver);
  EXPECT_GT(state.stage, 1);
  EXPECT_TRUE(driver.has_text(tr("You reached stage {}", state.stage).to_english()));
  EXPECT_TRUE(driver.has_text(tr("{} points", state.score).to_english()));
}

TEST(EndlessGameplayTest, NewLayoutIsAnnouncedWithItsBooster) {
  HeadlessDriver driver{{"match3"}};
  // Stage 5 brings both a layout and a booster.
  while (read_state(driver).stage < 5) {
    ASSERT_TRUE(play_bot_swap(driver));
  }
  EXPECT_TRUE(driver.wait_for_text(get_world_name(read_state(driver).world_index).to_english()));
  EXPECT_TRUE(driver.wait_for_text("Booster earned!"));
  EXPECT_TRUE(play_bot_swap(driver));
}

TEST(EndlessGameplayTest, RelaxedVariantMentionsNoMoves) {
  HeadlessDriver driver{{"match3", "--option", "relaxed", "--seed", "1"}};
  while (read_state(driver).stage == 1) {
    ASSERT_TRUE(play_bot_swap(driver));
  }
  ASSERT_TRUE(driver.wait_for_text(tr("Stage {}", read_state(driver).stage).to_english()));
  EXPECT_FALSE(driver.has_text("Moves") || driver.has_text("moves"));
}

TEST(LevelGameplayTest, WinUnlocksNextLevelAcrossLaunches) {
  HeadlessDriver driver{{"match3", "--mode", "levels"}};
  play_until_result(driver);
  EXPECT_TRUE(driver.has_text("Level complete!"));
  const int star_count = get_star_count(read_state(driver));
  driver.press_key("Return");
  EXPECT_TRUE(driver.wait_for_text("2 · Earn Your Stripes"));

  // The map then summarises level 1, whose goal counts differ from the level numbers clicked below.
  driver.relaunch({"match3", "--level", "1"});
  driver.click("Map");
  driver.advance_time(1s);
  EXPECT_TRUE(driver.has_text(tr("{} / 24", star_count).to_english()));
  driver.click("3");
  driver.advance_time(1s);
  EXPECT_TRUE(driver.has_text("The Meadow")) << "level 3 must still be locked";
  driver.click("2");
  driver.advance_time(1s);
  EXPECT_EQ(driver.get_state()["level"], 2);
}

TEST(LevelGameplayTest, QuitDuringFinaleKeepsWin) {
  HeadlessDriver driver{{"match3", "--mode", "levels"}};
  play_until_over(driver);
  driver.relaunch({"match3", "--mode", "levels"});
  EXPECT_EQ(driver.get_state()["level"], 2);
}

TEST(LevelGameplayTest, LevelFileShowsNameTipAndLoss) {
  const test::TempDirectory directory;
  HeadlessDriver driver{make_level_arguments(
      directory, "name: {Mine}\ntip: Good luck\nmoves: 1\ngoal: 900 foxes\nboard:\n. . . .\n. . . .\n. . . .")};
  EXPECT_TRUE(driver.has_text("{Mine}"));
  EXPECT_TRUE(driver.has_text("Good luck"));
  play_until_result(driver);
  EXPECT_TRUE(driver.has_text("Out of moves"));
}

TEST(LevelGameplayTest, ShuffleShowsBannerAndUsesNoMove) {
  const test::TempDirectory directory;
  HeadlessDriver driver{
      make_level_arguments(directory,
                           "moves: 50\nanimals: fox chick panda elephant frog rabbit owl\ngoal: 900 foxes\n"
                           "board:\n. . .\n. . .\n. . .")};
  GameState expected = read_state(driver);
  for (Events events; events.empty() || !std::holds_alternative<BoardShuffled>(events.back());) {
    driver.advance_time(10s, kLongFrameInterval);
    const Swap swap = list_legal_swaps(expected.board).at(0);
    driver.press_keys(make_swap_keys(swap, expected.board));
    events = apply_swap(expected, swap);
    ASSERT_FALSE(expected.is_over);
  }
  EXPECT_TRUE(driver.wait_for_text("A free shuffle"));
  EXPECT_EQ(read_state(driver), expected);
  EXPECT_EQ(expected.move_count + expected.moves_remaining, 50);
}

}  // namespace
}  // namespace brolly::match3
