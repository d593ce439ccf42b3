#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/headless_driver.hpp"
#include "ui/theme.hpp"

namespace brolly::test {
namespace {

void send_second_click(HeadlessDriver& driver, Point position) {
  driver.send_input(PointerInput{.phase = PointerInput::Phase::down, .position = position, .is_double_click = true});
  driver.send_input(PointerInput{PointerInput::Phase::up, position});
}

bool has_dark_background(HeadlessDriver& driver) {
  return driver.draw_frame().get_draw_list().front().colour == ui::kDarkTheme.background;
}

TEST(DoubleClickTest, SecondClickDoesNotReachTheScreenThatTheFirstOpened) {
  HeadlessDriver driver;
  const Point quit_position = driver.find_text_position("Quit");
  driver.press_key("O");
  driver.click("Back");
  send_second_click(driver, quit_position);
  EXPECT_FALSE(driver.is_quitting());
  send_second_click(driver, quit_position);
  EXPECT_TRUE(driver.is_quitting()) << "a third click acts";
}

TEST(DoubleClickTest, BothClicksActOnAScreenThatStays) {
  HeadlessDriver driver;
  driver.press_key("O");
  driver.click("Dark theme");
  send_second_click(driver, driver.find_text_position("Dark theme"));
  EXPECT_EQ(driver.get_settings().is_dark_theme, false);
}

TEST(SystemThemeTest, AppliesUntilThePlayerChoosesATheme) {
  HeadlessDriver driver;
  EXPECT_FALSE(has_dark_background(driver));
  driver.send_input(SystemEvent::focus_lost);
  driver.platform_services.has_dark_preference = true;
  driver.send_input(SystemEvent::focus_gained);
  EXPECT_TRUE(has_dark_background(driver));

  for (const bool expected_dark : {true, false, true}) {
    driver.press_key("O");
    driver.click("Dark theme");
    driver.relaunch();
    EXPECT_EQ(has_dark_background(driver), expected_dark);
  }
  EXPECT_EQ(driver.get_settings().is_dark_theme, std::nullopt);
}

TEST(LosingMoveTest, UndoWorksAtEveryMomentAfterIt) {
  for (Duration delay{}; delay <= 1200ms; delay += 150ms) {
    HeadlessDriver driver{{"2048", "--seed", "1", "--board", "2,4,8/16,32,64/128,256,256"}};
    driver.press_key("Left");
    ASSERT_TRUE(driver.get_status().is_over);
    driver.advance_time(delay);
    driver.press_key("U");
    EXPECT_FALSE(driver.get_status().is_over) << delay / 1ms << " ms";
  }
}

TEST(KeyBindingsScreenTest, NamesTheCommandThatLostItsKey) {
  HeadlessDriver driver;
  driver.press_key("O");
  driver.click("Keys");
  driver.click("Undo");
  driver.press_key("H");
  EXPECT_TRUE(driver.has_text("Keys swapped. Hint is now U.")) << driver.get_screen_text();
  driver.click("Undo");
  driver.press_key("K");
  EXPECT_FALSE(driver.has_text("swapped"));
}

}  // namespace
}  // namespace brolly::test
