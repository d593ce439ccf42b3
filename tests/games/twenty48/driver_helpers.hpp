#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "games/twenty48/rules/serialisation.hpp"
#include "games/twenty48/screens/assist_confirmation.hpp"
#include "support/headless_driver.hpp"
#include "support/process.hpp"

namespace brolly::twenty48 {

[[nodiscard]] inline test::Arguments make_board_arguments(const std::string& board_text) {
  return {"2048", "--seed", "1", "--board", board_text};
}

[[nodiscard]] inline GameState read_state(const test::HeadlessDriver& driver) {
  return read_json<GameState>(driver.get_state());
}

inline void press_direction(test::HeadlessDriver& driver, Direction direction) {
  driver.press_key(std::array{"Left", "Right", "Up", "Down"}.at(std::to_underlying(direction)));
}

inline void skip_assist_confirmation(test::HeadlessDriver& driver) {
  driver.get_progress("2048").update_counter_max(kAssistConfirmedKey, 1);
}

/// Whether `text` is on the screen, with any line breaks.
[[nodiscard]] inline bool has_paragraph(test::HeadlessDriver& driver, const std::string& text) {
  std::string screen_text = driver.get_screen_text();
  std::ranges::replace(screen_text, '\n', ' ');
  return screen_text.contains(text);
}

/// Cycles through the directions until the game has `move_count` moves or is over.
inline void play_until_move(test::HeadlessDriver& driver, std::int64_t move_count) {
  for (std::size_t i = 0; read_state(driver).move_count < move_count && !driver.get_status().is_over; ++i) {
    press_direction(driver, kDirections.at(i % 4));
  }
}

/// Advances both simulated and real time, because the search thread runs in real time. Returns false on timeout.
[[nodiscard]] inline bool advance_until(test::HeadlessDriver& driver, const std::function<bool()>& predicate) {
  return test::wait_until([&] {
    driver.advance_time(100ms);
    return predicate();
  });
}

[[nodiscard]] inline bool advance_until_text(test::HeadlessDriver& driver, const std::string& text) {
  return advance_until(driver, [&] { return driver.has_text(text); });
}

/// Checks the current screen with larger text, and restores the window's size and the text's.
inline void expect_no_overflow_at_any_size(test::HeadlessDriver& driver) {
  const render::PixelSize initial_size = driver.get_size();
  driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
  for (const render::PixelSize size : {render::PixelSize{480, 480}, {640, 480}, {600, 1000}, initial_size}) {
    driver.resize(size);
    driver.advance_time(0ms);
    EXPECT_THAT(driver.find_overflowing_text(), testing::IsEmpty()) << size.width << "x" << size.height;
  }
  driver.update_settings([](app::Settings& settings) { settings.has_larger_text = false; });
}

/// Opens the review and waits for its analysis. Returns false on timeout.
[[nodiscard]] inline bool open_review(test::HeadlessDriver& driver) {
  driver.click("Review");
  const bool is_complete =
      advance_until(driver, [&] { return driver.has_text("Accuracy") && !driver.has_text("Cancel"); });
  driver.advance_time(300ms);
  return is_complete;
}

}  // namespace brolly::twenty48
