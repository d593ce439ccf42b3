#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <vector>

#include "games/runner/renderer/camera.hpp"
#include "games/runner/runner_view_fixture.hpp"

namespace brolly::runner {
namespace {

using test::HeadlessDriver;
using testing::HasSubstr;
using testing::Not;

TEST_F(RunnerViewTest, SavedStateIsLessThanTwoSecondsOld) {
  BotInputDriver bot{driver};
  for (int sample_index = 0; sample_index < 60; ++sample_index) {
    bot.play_for(130ms);
    const Json saved = read_saved_state();
    EXPECT_LT(get_tick() - saved.at("tick").get<std::int64_t>(), ms_to_ticks(2000));
  }
  advance_until_over();
  EXPECT_EQ(read_saved_state(), driver.get_state());
}

TEST_F(RunnerViewTest, RestoredRunWaitsForPressThenCountsDown) {
  driver.send_key_down("Space");
  driver.advance_time(200ms);
  const GameState previous = read_game_state(driver);
  driver.relaunch({"runner"});
  driver.advance_time(1min);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Press Space to ride on"));
  EXPECT_EQ(read_game_state(driver).x, previous.x);
  EXPECT_EQ(read_game_state(driver).player.y, previous.player.y);
  driver.press_key("Space");
  expect_countdown();
}

TEST_F(RunnerViewTest, NewBestRequiresLowerEarlierScore) {
  const auto play_and_get_result_text = [&](Duration bot_duration) {
    play_with_bot(bot_duration);
    advance_until_over();
    driver.advance_time(2s);
    const std::string result = driver.get_screen_text();
    driver.platform_services.next_seed = 1;
    restart_from_result();
    return result;
  };
  EXPECT_THAT(play_and_get_result_text(5s), Not(testing::ContainsRegex("[Bb]est")));
  EXPECT_THAT(play_and_get_result_text(1s), HasSubstr("Best "));
  EXPECT_THAT(play_and_get_result_text(15s), HasSubstr("New best!"));
}

TEST_F(RunnerViewTest, UnlockedHatPersistsAndDoesNotChangeState) {
  play_with_bot(25s);
  EXPECT_TRUE(driver.platform_services.has_played("runner/mission"));
  driver.press_keys({"P", "H"});
  driver.advance_time(10s);
  const Json previous = driver.get_state();
  driver.click("Bowler");
  driver.press_key("Escape");
  EXPECT_EQ(driver.get_state(), previous);
  driver.relaunch({"runner", "--seed", "2"});
  HeadlessDriver default_driver{{"runner", "--seed", "2"}};
  const auto read_hat_pixels = [](HeadlessDriver& other_driver) {
    const Camera camera = Camera::follow_player(other_driver.draw_frame().get_bounds(), 1, 0, 0,
                                                read_game_state(other_driver).get_speed());
    const Point hat_position = camera.project_point(0, cm(225));
    const auto row =
        other_driver.render_pixels().begin() + std::lround(hat_position.y) * 1280 + std::lround(hat_position.x);
    return std::vector<std::uint32_t>{row - 40, row + 40};
  };
  EXPECT_NE(read_hat_pixels(driver), read_hat_pixels(default_driver));
}

TEST_F(RunnerViewTest, RepeatedCourseShowsGhostAndBestFlag) {
  driver.relaunch({"runner", "--seed", "1"});
  const std::size_t command_count_without_ghost = driver.draw_frame().get_draw_list().size();
  play_with_bot(6s);
  advance_until_over();
  const Score best_metres = driver.get_status().score;
  const std::string best_label = "Best " + std::to_string(best_metres) + " m\n";
  driver.relaunch({"runner", "--seed", "1"});
  EXPECT_GT(driver.draw_frame().get_draw_list().size(), command_count_without_ghost + 15)
      << "the ghost adds draw commands";
  BotInputDriver bot{driver};
  while (driver.get_status().score < best_metres - 6) {
    ASSERT_FALSE(driver.get_status().is_over);
    bot.play_for(100ms);
  }
  EXPECT_THAT(driver.get_screen_text(), HasSubstr(best_label));
  EXPECT_FALSE(driver.platform_services.has_played("runner/bell"));
  bot.play_for(1s);
  EXPECT_TRUE(driver.platform_services.has_played("runner/bell"));
  EXPECT_THAT(driver.get_screen_text(), Not(HasSubstr("New best!"))) << "a chosen seed does not count";
}

TEST_F(RunnerViewTest, UnlockShowsToast) {
  BotInputDriver bot{driver};
  while (driver.get_progress("runner").get_counter("missions") < 2) {
    ASSERT_LT(get_tick(), ms_to_ticks(25'000));
    ASSERT_FALSE(driver.has_text("a reward in the shop"));
    bot.play_for(100ms);
  }
  bot.play_for(500ms);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("a reward in the shop: Bowler"));
}

}  // namespace

}  // namespace brolly::runner
