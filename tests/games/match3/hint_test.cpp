#include <gtest/gtest.h>

#include "games/match3/driver_helpers.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

TEST(HintTest, AppearsAfterFiveIdleSecondsThenStopsAnimating) {
  HeadlessDriver driver{{"match3", "--seed", "1"}};
  const auto initial_pixels = driver.render_pixels();
  driver.advance_time(4900ms);
  EXPECT_EQ(driver.render_pixels(), initial_pixels);
  driver.advance_time(1200ms);
  EXPECT_NE(driver.render_pixels(), initial_pixels);
  EXPECT_TRUE(driver.is_idle());
}

TEST(HintTest, AppearsOnlyOnRequestIfIdleHintsAreDisabled) {
  HeadlessDriver driver{{"match3", "--seed", "1"}};
  driver.update_settings([](app::Settings& settings) { settings.preferences.has_idle_hints = false; });
  const auto initial_pixels = driver.render_pixels();
  driver.advance_time(1min);
  EXPECT_EQ(driver.render_pixels(), initial_pixels);
  driver.press_key("H");
  driver.advance_time(1s);
  EXPECT_NE(driver.render_pixels(), initial_pixels);
}

TEST(HintTest, IsUnavailableInRankedDailyAttempt) {
  HeadlessDriver driver{{"match3", "--mode", "daily"}};
  ASSERT_TRUE(driver.wait_for_text("Bronze at"));
  const auto initial_pixels = driver.render_pixels();
  driver.press_key("H");
  driver.advance_time(10s);
  EXPECT_EQ(driver.render_pixels(), initial_pixels);
}

}  // namespace
}  // namespace brolly::match3
