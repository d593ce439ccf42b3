#include <gmock/gmock.h>

#include <string>

#include "games/twenty48/driver_helpers.hpp"
#include "games/twenty48/fixtures.hpp"
#include "storage/daily_results.hpp"
#include "storage/store.hpp"
#include "storage/variant_stats.hpp"

namespace brolly::twenty48 {
namespace {

using test::Arguments;
using test::HeadlessDriver;
using testing::HasSubstr;

storage::VariantStats load_stats(HeadlessDriver& driver, const std::string& variant_key) {
  return driver.get_store().read_blocking(storage::load_single_variant_stats, "2048", variant_key);
}

TEST(Twenty48ViewTest, IllegalSlideLeavesNothingToUndo) {
  HeadlessDriver driver{make_board_arguments("2,4,0/0,0,0/0,0,0")};
  const Json expected = driver.get_state();
  driver.press_keys({"Left", "Up", "U"});
  EXPECT_EQ(driver.get_state(), expected);
}

TEST(Twenty48ViewTest, IgnoresArrowWithAltOrControl) {
  HeadlessDriver driver{make_board_arguments(kWinningBoard)};
  driver.send_input(KeyDown{.key = {.scancode_name = "Left"}, .has_control = true});
  driver.send_input(KeyDown{.key = {.scancode_name = "Down"}, .has_alt = true});
  EXPECT_EQ(read_state(driver).move_count, 0);
  driver.send_input(KeyDown{.key = {.scancode_name = "Right"}});
  EXPECT_EQ(read_state(driver).move_count, 1);
}

TEST(Twenty48ViewTest, KeyIntervalDoesNotAffectGame) {
  const auto play_game = [](Duration key_interval) {
    HeadlessDriver driver{{"2048", "--seed", "5"}};
    skip_assist_confirmation(driver);
    for (int i = 0; i < 8; ++i) {
      for (const char* key : {"Left", "S", "D", "Up", "U", "A"}) {
        driver.press_key(key);
        driver.advance_time(key_interval);
      }
    }
    return read_state(driver);
  };
  const GameState expected = play_game(400ms);
  EXPECT_GT(expected.move_count, 20);
  EXPECT_EQ(play_game(10ms), expected);
}

TEST(Twenty48ViewTest, MoveAnimationStartsInFirstFrameAndEndsWithin200Ms) {
  HeadlessDriver driver{make_board_arguments("8,0,0/0,0,0/0,0,0")};
  driver.advance_time(1s);
  const float initial_x = driver.find_text_position("8").x;
  driver.press_key("Right");
  EXPECT_GT(driver.find_text_position("8").x, initial_x + 20);
  driver.advance_time(200ms);
  EXPECT_TRUE(driver.is_idle());
}

TEST(Twenty48ViewTest, UndoResumesLostGameAfterRelaunch) {
  HeadlessDriver driver{make_board_arguments(kLosingBoard)};
  const GameState initial_state = read_state(driver);
  driver.press_key("Left");
  const GameState lost_state = read_state(driver);
  ASSERT_TRUE(driver.wait_for_text("No moves left"));

  driver.relaunch({"2048"});
  ASSERT_TRUE(driver.wait_for_text("No moves left"));
  driver.press_key("U");
  driver.advance_time(2s);
  EXPECT_EQ(read_state(driver), initial_state);
  EXPECT_FALSE(driver.has_text("No moves left"));

  driver.press_key("Left");
  EXPECT_EQ(read_state(driver), lost_state);
}

TEST(Twenty48ViewTest, UndoAndRedoEntriesPersist) {
  HeadlessDriver driver{{"2048"}};
  const GameState initial_state = read_state(driver);
  skip_assist_confirmation(driver);
  play_until_move(driver, 30);
  const GameState final_state = read_state(driver);
  driver.relaunch({"2048"});
  driver.press_keys(Arguments(31, "U"));
  EXPECT_EQ(read_state(driver), initial_state);
  driver.relaunch({"2048"});
  driver.press_keys(Arguments(31, "Y"));
  EXPECT_EQ(read_state(driver), final_state);
}

TEST(Twenty48ViewTest, RestartedGameResumesFromRecentGames) {
  HeadlessDriver driver{{"2048"}};
  skip_assist_confirmation(driver);
  play_until_move(driver, 40);
  const Json expected = driver.get_state();
  driver.press_key("R");
  EXPECT_EQ(read_state(driver).move_count, 0);
  driver.press_key("P");
  driver.advance_time(5s);
  driver.click("Recent games");
  driver.click("Continue");
  EXPECT_EQ(driver.get_state(), expected);
  driver.press_key("U");
  EXPECT_EQ(read_state(driver).move_count, 39);
}

TEST(Twenty48ViewTest, EachBoardSizeHasOwnSaveAndBestScore) {
  HeadlessDriver driver{{"2048"}};
  play_until_move(driver, 10);
  const GameState classic_state = read_state(driver);
  driver.relaunch({"2048", "--size", "5"});
  play_until_move(driver, 80);
  EXPECT_GT(load_stats(driver, "classic/5").best, classic_state.score);
  EXPECT_EQ(load_stats(driver, "classic/4").best, classic_state.score);
  driver.relaunch({"2048", "--size", "4"});
  EXPECT_EQ(read_state(driver), classic_state);
}

TEST(Twenty48WinTest, BannerShowsOnceAndPlayContinues) {
  HeadlessDriver driver{make_board_arguments(kWinningBoard)};
  driver.press_key("Left");
  EXPECT_TRUE(driver.has_text("You win!"));
  driver.press_key("Down");
  EXPECT_EQ(read_state(driver).move_count, 2);
  driver.advance_time(1200ms);
  EXPECT_FALSE(driver.has_text("You win!"));
  driver.relaunch({"2048"});
  driver.press_keys({"U", "U", "Left"});
  EXPECT_TRUE(is_won(read_state(driver)));
  EXPECT_FALSE(driver.has_text("You win!"));
}

TEST(Twenty48WinTest, BannerShowsForFinalMove) {
  HeadlessDriver driver{make_board_arguments(kWinningLosingBoard)};
  driver.press_key("Left");
  EXPECT_TRUE(driver.get_status().is_over && driver.has_text("You win!"));
  EXPECT_TRUE(driver.wait_for_text("You made 2048!"));
}

TEST(Twenty48WinTest, LauncherShowsWinCount) {
  HeadlessDriver driver{{"2048", "--size", "8"}};
  while (!is_won(read_state(driver))) {
    driver.press_keys({"Left", "Down", "Right", "Down"});
  }
  driver.press_key("R");
  driver.relaunch();
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("1 win"));
}

TEST(Twenty48AssistTest, AssistedBestScoreIsSeparate) {
  for (const char* key : {"U", "H", "T"}) {
    HeadlessDriver driver{{"2048", "--size", "5"}};
    play_until_move(driver, 20);
    const Score unassisted_score = driver.get_status().score;
    skip_assist_confirmation(driver);
    driver.press_key(key);
    play_until_move(driver, 60);
    EXPECT_EQ(load_stats(driver, "classic/5").best, unassisted_score) << key;
    EXPECT_EQ(load_stats(driver, "classic/5").assisted_best, driver.get_status().score) << key;
  }
}

TEST(Twenty48AssistTest, DailyAllowsNoAssistUntilResultIsRecorded) {
  HeadlessDriver driver{{"2048", "--mode", "daily"}};
  play_until_move(driver, 3);
  driver.press_keys({"U", "H", "T"});
  EXPECT_EQ(read_state(driver).move_count, 3);
  EXPECT_FALSE(driver.get_status().is_assisted);
  play_until_move(driver, kDailyMoveLimit);
  ASSERT_TRUE(driver.wait_for_text("Play again"));
  driver.advance_time(2s);
  const Score final_score = driver.get_status().score;
  driver.press_keys(Arguments(10, "U"));
  EXPECT_LT(driver.get_status().score, final_score);
  const Date today = driver.platform_services.get_current_time().get_date();
  EXPECT_EQ(driver.get_store().read_blocking(storage::load_daily_results, today, today).at(0).score, final_score);
}

TEST(Twenty48AssistTest, HintGradesAllMovesAndClosesOnNextMove) {
  HeadlessDriver driver{make_board_arguments(kBlunderBoard)};
  driver.press_key("H");
  ASSERT_TRUE(advance_until_text(driver, "Slide down"));
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Down\nbest\nRight\nblunder\nLeft\nblocked\nUp\nblocked"));
  EXPECT_TRUE(has_paragraph(driver, "Down is sure to leave you a move, while Right can end the game."));
  driver.advance_time(200ms);
  EXPECT_TRUE(driver.is_idle());
  driver.press_key("Down");
  EXPECT_FALSE(driver.has_text("Slide down"));
}

TEST(Twenty48AssistTest, AutoplayHasSpeedControlAndStopsOnAnyKey) {
  HeadlessDriver driver{{"2048", "--size", "5"}};
  skip_assist_confirmation(driver);
  driver.press_key("T");
  EXPECT_TRUE(driver.has_text("4 moves a second"));
  driver.press_key("Tab");
  EXPECT_TRUE(driver.has_text("10 moves a second"));
  const Point slider_position = driver.find_text_position("10 moves a second") - Point{0, 30};
  driver.drag(slider_position, slider_position + Point{200, 0});
  EXPECT_TRUE(driver.has_text("300 moves a second"));

  for (const char* key : {"Q", "Space", "Left", "T", "U"}) {
    const std::int64_t initial_move_count = read_state(driver).move_count;
    ASSERT_TRUE(advance_until(driver, [&] { return read_state(driver).move_count > initial_move_count; }));
    driver.press_key(key);
    const GameState expected = read_state(driver);
    driver.advance_time(3s);
    EXPECT_TRUE(driver.is_idle()) << key;
    EXPECT_EQ(read_state(driver), expected) << key;
    driver.click("Autoplay");
  }
}

}  // namespace
}  // namespace brolly::twenty48
