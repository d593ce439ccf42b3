#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "support/headless_driver.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {
namespace {

TEST(UnsavedQuitWindowTest, NormalQuitExitsWithZero) {
  XvfbDriver driver{{"2048"}};
  driver.press_keys("Left Down ctrl+q");
  ASSERT_TRUE(wait_until([&] { return driver.get_process().has_exited(); }));
  EXPECT_EQ(driver.get_process().wait_for_exit(), 0);
}

TEST(UnsavedQuitWindowTest, QuitAnywayExitsWithOneAndPrintsTheCause) {
  XvfbDriver driver;
  SQLite::Database{driver.get_data_directory() / "brolly.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE}.exec(
      "PRAGMA user_version = 99");
  HeadlessDriver headless_driver{{"2048", "--data-dir", driver.get_data_directory()}};
  headless_driver.press_keys({"Return", "Left", "Down"});
  headless_driver.send_input(SystemEvent::quit);
  headless_driver.advance_time(1s);
  const Point button_position = headless_driver.find_text_position("Quit anyway");

  driver.launch({"2048"});
  driver.press_keys("Return Left Down ctrl+q");
  ASSERT_TRUE(wait_until([&] {
    if (!driver.get_process().has_exited()) {
      driver.click(button_position);
    }
    return wait_until([&] { return driver.get_process().has_exited(); }, 3s);
  }));
  EXPECT_EQ(driver.get_process().wait_for_exit(), 1);
  EXPECT_THAT(driver.get_process().read_stderr(), testing::ContainsRegex("not saved.*newer release"));
}

}  // namespace
}  // namespace brolly::test
