#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <array>

#include "games/runner/bot_input_driver.hpp"
#include "storage/saved_game_queries.hpp"

namespace brolly::runner {

inline constexpr std::array<render::PixelSize, 7> kWindowSizes{
    {{480, 480}, {640, 480}, {1280, 720}, {600, 1000}, {480, 2000}, {3840, 480}, {3840, 2160}}};

class RunnerViewTest : public testing::Test {
 protected:
  void play_with_bot(Duration duration) { BotInputDriver{driver}.play_for(duration); }
  [[nodiscard]] std::int64_t get_tick() const { return read_game_state(driver).tick; }
  [[nodiscard]] MovementState get_movement_state() const { return read_game_state(driver).player.movement_state; }

  /// Advances without input to the frame in which the run ends.
  void advance_until_over() {
    skip_first_run_aid(driver);
    for (int frame = 0; frame < 3600 && !driver.get_status().is_over; ++frame) {
      driver.advance_time(test::HeadlessDriver::kFrameInterval);
    }
    ASSERT_TRUE(driver.get_status().is_over);
  }

  void restart_from_result() {
    driver.advance_time(2s);
    driver.press_key("Space");
  }

  [[nodiscard]] Json read_saved_state() {
    return Json::parse(driver.get_store().read_blocking(storage::load_last_played_game, "runner").value().state);
  }

  void expect_countdown() {
    const GameState previous = read_game_state(driver);
    for (const char* number_line : {"3\n", "2\n", "1\n"}) {
      EXPECT_THAT(driver.get_screen_text(), testing::EndsWith(number_line));
      driver.press_key("Space");
      EXPECT_EQ(read_game_state(driver), previous);
      driver.advance_time(500ms);
    }
    driver.advance_time(100ms);
    EXPECT_EQ(get_tick(), previous.tick + ms_to_ticks(100));
  }

  /// The first run has seed 1, and counts.
  test::HeadlessDriver driver{{"runner"}};
};

}  // namespace brolly::runner
