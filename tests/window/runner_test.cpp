#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <thread>

#include "support/headless_driver.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {
namespace {

using Callback = std::function<void()>;

Arguments make_arguments() { return {"runner", "--seed", "1"}; }

bool wait_for_game_over_flag(const XvfbDriver& driver, bool expected, const Callback& on_mismatch) {
  return driver.wait_for_saved_state("runner", [&](const Json& state) {
    if (state["over"] != expected) {
      on_mismatch();
    }
    return state["over"] == expected;
  });
}

/// A stall on a loaded machine pauses the run. `resume` continues it.
void play_until_over_and_retry(const XvfbDriver& driver, const Callback& press, const Callback& resume) {
  ASSERT_TRUE(driver.wait_for_saved_state("runner", [](const Json& state) { return state["time_ms"] == 0; }));
  press();
  ASSERT_TRUE(driver.wait_for_saved_state("runner", [](const Json& state) { return state["tally"]["jumps"] == 1; }));
  ASSERT_TRUE(wait_for_game_over_flag(driver, true, resume));
  EXPECT_GT(driver.read_saved_state("runner")["score"], 20);
  EXPECT_TRUE(wait_for_game_over_flag(driver, false, press));
}

TEST(RunnerWindowTest, PlaysToGameOverWithKeyboard) {
  const XvfbDriver driver{make_arguments()};
  play_until_over_and_retry(driver, [&] { driver.press_keys("space"); }, [&] { driver.press_keys("Return"); });
}

TEST(RunnerWindowTest, PlaysToGameOverWithMouse) {
  HeadlessDriver headless_driver{make_arguments()};
  headless_driver.press_key("P");
  const Point resume_position = headless_driver.find_text_position("Resume");
  const XvfbDriver driver{make_arguments()};
  // Repeated clicks would be jumps that prolong the run, so this clicks only if the save is unchanged for 3 s.
  Json last_state;
  auto last_change_time = std::chrono::steady_clock::now();
  const auto resume_if_paused = [&] {
    const auto now = std::chrono::steady_clock::now();
    if (const Json state = driver.read_saved_state("runner"); std::exchange(last_state, state) != state) {
      last_change_time = now;
    } else if (now - last_change_time > 3s) {
      driver.click(resume_position);
      last_change_time = now;
    }
  };
  play_until_over_and_retry(driver, [&] { driver.click({1100, 300}); }, resume_if_paused);
}

/// Starts a run and calls `interrupt`, after which the run must be paused at the time that it had before.
void expect_pause_after(const XvfbDriver& driver, const Callback& interrupt) {
  driver.press_keys("space");
  ASSERT_TRUE(driver.wait_for_saved_state("runner", [](const Json& state) { return state["time_ms"] > 0; }));
  const std::uint32_t sky_colour = driver.read_window_pixel({900, 10});
  interrupt();
  const auto get_blue = [](std::uint32_t colour) { return colour & 0xffU; };
  EXPECT_TRUE(wait_until([&] { return get_blue(driver.read_window_pixel({900, 10})) < get_blue(sky_colour) * 3 / 4; }))
      << "the pause menu must dim the game";
  // Had the run advanced during the interruption, it would have reached the first gap.
  EXPECT_LT(driver.read_saved_state("runner")["time_ms"], 3500);
  EXPECT_EQ(driver.read_saved_state("runner")["over"], false);
}

TEST(RunnerWindowTest, StoppedProcessResumesPausedWithoutAdvancingTime) {
  XvfbDriver driver{make_arguments()};
  expect_pause_after(driver, [&] {
    driver.get_process().send_signal(SIGSTOP);
    std::this_thread::sleep_for(2500ms);
    driver.get_process().send_signal(SIGCONT);
  });
}

TEST(RunnerWindowTest, SuspendedComputerResumesPausedWithoutAdvancingTime) {
  XvfbDriver driver;
  driver.launch(make_arguments(), {"LD_PRELOAD=" BROLLY_SIMULATED_SUSPEND});
  expect_pause_after(driver, [&] { driver.get_process().send_signal(SIGUSR1); });
}

}  // namespace
}  // namespace brolly::test
