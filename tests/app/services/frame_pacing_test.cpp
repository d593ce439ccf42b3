// Runs FrameScheduler as the main loop does, against a simulated clock and display.

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "app/services/frame_scheduler.hpp"
#include "core/random.hpp"

namespace brolly::app {
namespace {

enum class Vsync : std::uint8_t { working, absent, claimed_only };

/// The parameter is the refresh rate in Hz.
class FramePacingTest : public testing::TestWithParam<int> {
 public:
  static constexpr int kRefreshCount = 1200;

  /// Animates for kRefreshCount refreshes. A frame takes 5% to 45% of a refresh, and a wake-up is up to 0.2 ms late.
  void run_loop(Vsync vsync, std::optional<InputEvent> input = std::nullopt) {
    const FrameScheduler::Conditions conditions{
        .frame_interval = interval, .redraw_delay = ui::kNextFrame, .has_vsync = vsync != Vsync::absent};
    const auto draw_duration = [&](Duration min, Duration max) {
      return Duration{random.next_int_in_range(static_cast<int>(min.count()), static_cast<int>(max.count()))};
    };
    FrameScheduler scheduler;
    Duration now{};
    Duration input_time = input ? 100ms : 1h;
    while (now < kRefreshCount * refresh_period) {
      const Duration timeout = scheduler.get_wait_timeout(now, conditions);
      if (timeout > 0us && input_time > now) {
        now = std::min(now + timeout, input_time) + draw_duration(0us, 200us);
      }
      scheduler.begin_update(now);
      std::vector<InputEvent> inputs;
      if (input_time <= now) {
        inputs.push_back(*input);
        pending_input_time_ = std::exchange(input_time, now + draw_duration(50ms, 200ms));
      }
      if (scheduler.end_update(inputs, conditions)) {
        now += draw_duration(interval / 20, interval * 9 / 20);
        const auto refresh_index = static_cast<int>(now / refresh_period) + 1;
        record_frame(refresh_index);
        now = vsync == Vsync::working ? refresh_index * refresh_period : now;
        scheduler.end_frame(now, true, conditions);
      }
    }
  }

  /// Returns the number of new frames at each refresh after the first 20: 0 is a repeated frame and 2 a dropped one.
  [[nodiscard]] std::vector<int> list_steady_frame_counts() const {
    return {frame_counts.begin() + 20, frame_counts.begin() + kRefreshCount};
  }

  Random random{Seed{1}};
  /// What the window reports, and what the display does.
  Duration interval = Duration{1s} / GetParam();
  Duration refresh_period = interval;
  std::vector<int> frame_counts = std::vector<int>(kRefreshCount + 4);
  /// For each input, how many refreshes pass after the one that ends the frame in progress.
  std::vector<int> input_delays;

 private:
  void record_frame(int refresh_index) {
    ++frame_counts.at(refresh_index);
    if (const std::optional<Duration> time = std::exchange(pending_input_time_, std::nullopt)) {
      input_delays.push_back(refresh_index - static_cast<int>(*time / refresh_period) - 1);
    }
  }

  std::optional<Duration> pending_input_time_;
};

using testing::Each;

TEST_P(FramePacingTest, VsyncShowsOneFrameInEachRefreshAndInputInTheNext) {
  const Key space{"Space"};
  for (const InputEvent& input : {InputEvent{KeyDown{space}}, InputEvent{KeyUp{space}}}) {
    std::ranges::fill(frame_counts, 0);
    run_loop(Vsync::working, input);
    EXPECT_THAT(list_steady_frame_counts(), Each(1));
  }
  EXPECT_GT(input_delays.size(), 100);
  EXPECT_THAT(input_delays, Each(testing::Le(1)));
}

TEST_P(FramePacingTest, VsyncFollowsADisplayThatDiffersFromItsReportedRate) {
  for (const int permille : {980, 1001}) {
    std::ranges::fill(frame_counts, 0);
    refresh_period = interval * permille / 1000;
    run_loop(Vsync::working);
    EXPECT_THAT(list_steady_frame_counts(), Each(1)) << permille;
  }
}

TEST_P(FramePacingTest, TimerShowsOneFrameInEachRefresh) {
  run_loop(Vsync::absent);
  EXPECT_THAT(list_steady_frame_counts(), Each(1));
}

TEST_P(FramePacingTest, TimerShowsInputInTheNextFrame) {
  run_loop(Vsync::absent, KeyDown{{"Space"}});
  EXPECT_GT(input_delays.size(), 50);
  EXPECT_THAT(input_delays, Each(testing::Le(1)));
  EXPECT_THAT(list_steady_frame_counts(), Each(testing::Ge(1)));
}

TEST_P(FramePacingTest, TimerTakesOverIfVsyncDoesNotBlock) {
  run_loop(Vsync::claimed_only);
  EXPECT_NEAR(std::ranges::fold_left(frame_counts, 0, std::plus{}), kRefreshCount, 6);
}

INSTANTIATE_TEST_SUITE_P(RefreshRates, FramePacingTest, testing::Values(60, 75, 120, 144));

}  // namespace
}  // namespace brolly::app
