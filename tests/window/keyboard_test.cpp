#include <gmock/gmock.h>

#include "support/xvfb_driver.hpp"
#include "window/window_checks.hpp"

namespace brolly::test {
namespace {

// xdotool takes a number as an X keycode, which names a physical key.

void set_keyboard_layout(const XvfbDriver& driver, const std::string& layout) {
  capture_output(driver.make_display_command({"setxkbmap", layout}));
}

TEST(KeyboardWindowTest, KeypadMovesWithNumLockOnAndOff) {
  XvfbDriver driver{single_tile_arguments};
  // Keypad 4, 2, 6 and 8.
  driver.press_keys("83 88");
  ASSERT_TRUE(wait_for_move_count(driver, 2));
  driver.press_keys("Num_Lock 85 80");
  EXPECT_TRUE(wait_for_move_count(driver, 4));
}

TEST(KeyboardWindowTest, ShortcutsWorkOnLayoutsWithoutLatinLetters) {
  for (const char* layout : {"gr", "il"}) {
    XvfbDriver driver;
    set_keyboard_layout(driver, layout);
    driver.launch(single_tile_arguments);
    // A, Ctrl+Z, Ctrl+Shift+Z, U and Ctrl+Y, at their US positions.
    for (const auto& [keys, move_count] :
         {std::pair{"38", 1}, {"37+52", 0}, {"37+50+52", 1}, {"30", 0}, {"37+29", 1}}) {
      driver.press_keys(keys);
      ASSERT_TRUE(wait_for_move_count(driver, move_count)) << layout << ' ' << keys;
    }
    driver.press_keys("37+24");
    EXPECT_TRUE(wait_until([&] { return driver.get_process().has_exited(); })) << layout << " Ctrl+Q";
  }
}

TEST(KeyboardWindowTest, ShownLetterWorksWhereTheLayoutHasItAtAWasdPosition) {
  XvfbDriver driver;
  set_keyboard_layout(driver, "fr(bepo)");
  driver.launch(single_tile_arguments);
  driver.press_keys("Left");
  ASSERT_TRUE(wait_for_move_count(driver, 1));
  // U, at the position of S.
  driver.press_keys("39");
  EXPECT_TRUE(wait_for_move_count(driver, 0));
}

}  // namespace
}  // namespace brolly::test
