#include <gmock/gmock.h>

#include <string>

#include "games/match3/rules/level.hpp"
#include "support/headless_driver.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

void expect_no_text_overflow(HeadlessDriver& driver) {
  driver.advance_time(300ms);
  for (const render::PixelSize size : {render::PixelSize{480, 480}, {640, 480}, {600, 1000}, {1280, 720}}) {
    driver.resize(size);
    EXPECT_THAT(driver.find_overflowing_text(), testing::IsEmpty()) << size.width << " by " << size.height << '\n'
                                                                    << driver.get_screen_text();
  }
}

TEST(LayoutTest, TextFitsInEveryMode) {
  for (const char* mode : {"endless", "blitz", "daily", "versus"}) {
    HeadlessDriver driver{{"match3", "--mode", mode}};
    expect_no_text_overflow(driver);
  }
}

TEST(LayoutTest, TextFitsInEveryLevel) {
  for (int level_number = 1; level_number <= kLevelCount; ++level_number) {
    HeadlessDriver driver{{"match3", "--level", std::to_string(level_number)}};
    expect_no_text_overflow(driver);
  }
}

TEST(LayoutTest, TextFitsOnEveryMapPage) {
  HeadlessDriver driver{{"match3", "--level", "1"}};
  driver.click("Map");
  for (int page = 0; page < kWorldCount; ++page) {
    expect_no_text_overflow(driver);
    driver.press_key("Y");
  }
  EXPECT_TRUE(driver.has_text("The Nursery"));
}

}  // namespace
}  // namespace brolly::match3
