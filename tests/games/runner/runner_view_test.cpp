#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "games/runner/runner_view_fixture.hpp"

namespace brolly::runner {
namespace {

using test::HeadlessDriver;
using testing::HasSubstr;
using testing::Not;

TEST_F(RunnerViewTest, FirstRunIsIdleUntilPressThatAlsoJumps) {
  driver.advance_time(1min);
  driver.send_input(SystemEvent::focus_lost);
  EXPECT_TRUE(driver.is_idle());
  EXPECT_EQ(driver.get_screen_text(), "Rooftop Rush\nPress Space to start\n");
  EXPECT_EQ(get_tick(), 0);
  driver.press_keys({"P", "P"});
  driver.advance_time(1min);
  EXPECT_EQ(get_tick(), 0);
  driver.press_key("Space");
  driver.advance_time(100ms);
  EXPECT_EQ(get_tick(), ms_to_ticks(100));
  EXPECT_EQ(get_movement_state(), MovementState::airborne);
}

TEST_F(RunnerViewTest, EveryButtonJumpsVisiblyBeforeNextTick) {
  for (const std::string key : {"Space", "Up", "W", "a", ""}) {
    driver.press_keys({"R", "Return"});
    driver.advance_time(300ms);
    const std::vector<std::uint32_t> previous = driver.render_pixels();
    key.empty() ? driver.click(Point{900, 500}) : driver.press_key(key);
    EXPECT_EQ(get_movement_state(), MovementState::airborne) << key;
    EXPECT_TRUE(driver.render_pixels() != previous) << key;
  }
}

TEST_F(RunnerViewTest, StateIsIndependentOfFrameRate) {
  std::vector<std::int64_t> action_ticks;
  const GameState expected =
      simulate_with_bot(make_initial_state(Mode::endless, Seed{1}), ms_to_ticks(50'000), get_bot_profile(Skill::expert),
                        [&](const GameState& /*state*/, const Event& event) {
                          if (event.kind == EventKind::button_pressed || event.kind == EventKind::button_released) {
                            action_ticks.push_back(event.tick);
                          }
                        });
  ASSERT_GT(action_ticks.size(), 30U);
  for (const int frame_rate : {30, 60, 144, 240}) {
    HeadlessDriver other_driver{{"runner", "--seed", "1"}};
    other_driver.press_key("Return");
    Duration current_time{};
    const auto advance_to = [&](Duration target_time) {
      other_driver.advance_time(target_time - std::exchange(current_time, target_time), 1'000'000us / frame_rate);
    };
    for (std::size_t index = 0; index < action_ticks.size(); ++index) {
      advance_to(action_ticks[index] * 1'000'000us / kTicksPerSecond + 1ms);
      index % 2 == 0 ? other_driver.send_key_down("Space") : other_driver.send_key_up("Space");
    }
    advance_to(50s);
    EXPECT_TRUE(read_game_state(other_driver) == expected) << frame_rate;
  }
}

TEST_F(RunnerViewTest, StallPausesWithoutAdvancingAndResumesWithCountdown) {
  play_with_bot(1s);
  const std::int64_t previous = get_tick();
  driver.advance_time(200ms, 200ms);
  EXPECT_EQ(get_tick(), previous + ms_to_ticks(200));
  driver.advance_time(10s, 10s);
  driver.advance_time(260ms, 260ms);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Paused"));
  EXPECT_EQ(get_tick(), previous + ms_to_ticks(200));
  driver.press_key("Escape");
  expect_countdown();
  driver.advance_time(260ms, 260ms);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Paused"));
}

TEST_F(RunnerViewTest, FocusLossPausesAndReleasesButton) {
  driver.send_key_down("Space");
  driver.advance_time(50ms);
  driver.send_input(SystemEvent::focus_lost);
  driver.advance_time(1min);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Paused"));
  EXPECT_TRUE(driver.is_idle());
  EXPECT_EQ(read_game_state(driver).player.button_state, ButtonState::released);
  driver.send_input(SystemEvent::focus_gained);
  driver.click("Resume");
  expect_countdown();
}

TEST_F(RunnerViewTest, ResultIgnoresHeldKeyAndRestartsOnNewPress) {
  driver.send_key_down("Space");
  advance_until_over();
  for (int repeat = 0; repeat < 100; ++repeat) {
    driver.send_input(KeyDown{.key = {.scancode_name = "Space"}, .is_repeat = true});
    driver.advance_time(30ms);
  }
  driver.send_key_up("Space");
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Fell into a gap"));
  EXPECT_TRUE(driver.is_idle());
  driver.press_key("Space");
  driver.advance_time(100ms);
  EXPECT_EQ(get_tick(), ms_to_ticks(100));
}

TEST_F(RunnerViewTest, ResultIgnoresPressesFor400Ms) {
  driver.press_key("Space");
  advance_until_over();
  Duration visible_duration{};
  for (int press_count = 0; press_count < 100 && driver.get_status().is_over; ++press_count) {
    driver.advance_time(20ms);
    visible_duration += driver.has_text("Play again") ? 20ms : 0ms;
    driver.press_key("Space");
  }
  EXPECT_FALSE(driver.get_status().is_over);
  EXPECT_GE(visible_duration, 400ms);
  EXPECT_LE(visible_duration, 440ms);
}

TEST_F(RunnerViewTest, ZenHasNoScoreAndNoDeath) {
  driver.relaunch({"runner", "--mode", "zen"});
  driver.press_key("Space");
  driver.advance_time(2min);
  EXPECT_EQ(get_tick(), ms_to_ticks(120'000));
  EXPECT_EQ(driver.get_status().score, 0);
  EXPECT_THAT(driver.get_screen_text(), Not(HasSubstr(" m\n")));
}

TEST_F(RunnerViewTest, RankedDailyWaitsForPressAndEndsAtFinish) {
  play_with_bot(1s);
  driver.press_key("N");
  driver.advance_time(1s);
  driver.click("Play");  // Matches the last row, which is the daily mode.
  driver.advance_time(1min);
  EXPECT_EQ(get_tick(), 0);
  play_with_bot(200s);
  driver.advance_time(2s);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Across the whole town!"));
  restart_from_result();
  driver.advance_time(100ms);
  EXPECT_EQ(get_tick(), ms_to_ticks(100));
}

}  // namespace

}  // namespace brolly::runner
