#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <array>
#include <functional>
#include <string>

#include "support/headless_driver.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {
namespace {

Arguments make_small_game_arguments() { return {"2048", "--size", "3", "--seed", "4"}; }

/// Cycles through left, down, right and up until the result screen shows. Returns the number of key presses.
int play_until_result(HeadlessDriver& driver) {
  const Arguments keys{"Left", "Down", "Right", "Up"};
  int press_count = 0;
  while (!driver.get_status().is_over) {
    driver.press_key(keys[press_count++ % 4]);
  }
  driver.advance_time(5s);
  return press_count;
}

bool wait_for_state(const XvfbDriver& driver, const Json& expected) {
  return driver.wait_for_saved_state("2048", [&](const Json& saved) {
    return saved.value("random", Json{}) == expected["random"] && saved["board"] == expected["board"];
  });
}

/// Repeats `send_input` until a new game is saved, because the result screen blocks input at first.
bool restart_game(const XvfbDriver& driver, const std::function<void()>& send_input) {
  return wait_until([&] {
    send_input();
    return driver.read_saved_state("2048").value("moves", -1) == 0;
  });
}

TEST(Twenty48WindowTest, PlaysToEndWithKeysAt10MsIntervals) {
  HeadlessDriver reference{make_small_game_arguments()};
  std::string keys;
  for (int remaining_count = play_until_result(reference); remaining_count > 0; remaining_count -= 4) {
    keys += "Left Down Right Up ";
  }
  const XvfbDriver driver{make_small_game_arguments()};
  driver.press_keys("ctrl+Right alt+Up");
  driver.press_keys(keys, 10ms);
  ASSERT_TRUE(wait_for_state(driver, reference.get_state()));
  EXPECT_TRUE(restart_game(driver, [&] { driver.press_keys("Return"); }));
}

TEST(Twenty48WindowTest, PlaysToEndWithMouse) {
  HeadlessDriver reference{make_small_game_arguments()};
  const int drag_count = play_until_result(reference);
  const XvfbDriver driver{make_small_game_arguments()};
  constexpr Point kCentre{640, 360};
  constexpr std::array<Point, 4> kDragOffsets{{{-80, 10}, {10, 80}, {80, -10}, {-10, -80}}};
  for (int i = 0; i < drag_count; ++i) {
    driver.drag(kCentre, kCentre + kDragOffsets.at(i % 4));
  }
  ASSERT_TRUE(wait_for_state(driver, reference.get_state()));
  EXPECT_TRUE(restart_game(driver, [&] { driver.click(reference.find_text_position("Play again")); }));
}

TEST(Twenty48WindowTest, AutoplayContinuesWithoutInput) {
  const XvfbDriver driver{{"2048"}};
  driver.press_keys("t t Tab Tab Tab");
  EXPECT_TRUE(driver.wait_for_saved_state("2048", [](const Json& saved) { return saved.value("moves", 0) > 100; }));
}

}  // namespace
}  // namespace brolly::test
