#include <gtest/gtest.h>

#include <format>
#include <functional>
#include <ranges>
#include <vector>

#include "games/match3/driver_helpers.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

constexpr std::string_view kTwoGoalLevel =
    "name: Two goals\nmoves: 1\ngoal: 900 foxes, mud\nboard:\n"
    ". . . . .\n. . . . .\n. . . . .\n. . . . .\n.~~ .~~ .~~ .~~ .~~\n";

TEST(GoalCardTest, AnyInputDismissesItWithoutChangingTheGame) {
  const test::TempDirectory directory;
  HeadlessDriver driver{make_level_arguments(directory, kTwoGoalLevel)};
  const BoardLocator locator{driver};
  const GameState initial_state = read_state(driver);
  std::vector<std::function<void()>> inputs{[&] { driver.click(Point{3, 300}); }, [&] { driver.send_input(Scroll{1}); },
                                            [&] { drag_swap(driver, locator, find_best_swap(initial_state).value()); },
                                            [&] { driver.press_keys({"P", "P"}); }};
  for (const char* key : {"Space", "Return", "Escape", "Left", "Tab", "H", "J", "a", "b", "dpup"}) {
    inputs.emplace_back([&driver, key] { driver.press_key(key); });
  }
  for (const auto& [index, send_input] : std::views::enumerate(inputs)) {
    driver.advance_time(1min);
    ASSERT_TRUE(driver.has_text("Wash away")) << "input " << index;
    EXPECT_TRUE(driver.is_idle());
    send_input();
    driver.advance_time(400ms, kLongFrameInterval);
    EXPECT_FALSE(driver.has_text("Wash away")) << "input " << index;
    EXPECT_FALSE(driver.has_text("Resume")) << "input " << index;
    EXPECT_EQ(read_state(driver), initial_state) << "input " << index;
    driver.press_key("R");
  }
}

TEST(GoalCardTest, IsNotShownForResumedLevel) {
  HeadlessDriver driver{{"match3", "--level", "1"}};
  EXPECT_TRUE(driver.has_text("to start"));
  play_bot_swap(driver);
  driver.relaunch({"match3"});
  ASSERT_EQ(read_state(driver).move_count, 1);
  EXPECT_FALSE(driver.has_text("to start"));
}

TEST(LostLevelTest, ResultListsEachOpenGoalSeparately) {
  const test::TempDirectory directory;
  HeadlessDriver driver{make_level_arguments(directory, kTwoGoalLevel)};
  play_until_over(driver);
  ASSERT_TRUE(driver.wait_for_text("Still to do"));
  const std::vector<Goal> goals = read_state(driver).goals;
  EXPECT_TRUE(driver.has_text(
      std::format("Collect\n{}\nWash away\n{}\n", goals.at(0).remaining_count, goals.at(1).remaining_count)));
}

}  // namespace
}  // namespace brolly::match3
