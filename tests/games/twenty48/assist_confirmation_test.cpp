#include <gmock/gmock.h>

#include <format>

#include "games/twenty48/driver_helpers.hpp"

namespace brolly::twenty48 {
namespace {

constexpr const char* kConfirmationTitle = "Play this game with help?";

TEST(AssistConfirmationTest, FirstAssistCanBeCancelledAndIsConfirmedOnce) {
  for (const char* key : {"U", "H", "T"}) {
    SCOPED_TRACE(key);
    test::HeadlessDriver driver{{"2048", "--size", "5"}};
    play_until_move(driver, 5);
    const Json expected = driver.get_state();
    driver.press_key(key);
    EXPECT_TRUE(driver.has_text(kConfirmationTitle));
    driver.press_key("Escape");
    EXPECT_EQ(driver.get_state(), expected);
    EXPECT_FALSE(driver.get_status().is_assisted);

    driver.press_keys({key, key});
    EXPECT_TRUE(driver.get_status().is_assisted);
    EXPECT_TRUE(driver.has_text("With help") && driver.has_text("Best with help"));

    driver.relaunch({"2048", "--size", "6"});
    play_until_move(driver, 5);
    driver.press_key(key);
    EXPECT_FALSE(driver.has_text(kConfirmationTitle));
    EXPECT_TRUE(driver.get_status().is_assisted);
  }
}

TEST(AssistedBestTest, HudAndRecordsShowTheSameFigure) {
  test::HeadlessDriver driver{{"2048", "--size", "5"}};
  skip_assist_confirmation(driver);
  play_until_move(driver, 120);
  driver.press_key("R");
  play_until_move(driver, 30);
  driver.press_key("H");
  const Score expected = driver.get_status().score;
  driver.advance_time(5s);
  EXPECT_THAT(driver.get_screen_text(), testing::HasSubstr(std::format("Best with help\n{}\n", expected)));
  driver.relaunch();
  driver.click("Records");
  driver.click("Classic · 5 × 5");
  EXPECT_THAT(driver.get_screen_text(), testing::HasSubstr(std::format("With help\n{}\n", expected)));
}

}  // namespace
}  // namespace brolly::twenty48
