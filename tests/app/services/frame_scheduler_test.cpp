#include "app/services/frame_scheduler.hpp"

#include <gmock/gmock.h>

namespace brolly::app {
namespace {

class FrameSchedulerTest : public testing::Test {
 public:
  /// Runs one iteration at `now`, and returns whether it presents a frame.
  bool run_iteration(Duration now, const std::vector<InputEvent>& inputs = {}) {
    scheduler.begin_update(now);
    return scheduler.end_update(inputs, conditions);
  }

  [[nodiscard]] Duration get_timeout(Duration now) const { return scheduler.get_wait_timeout(now, conditions); }

  FrameScheduler scheduler;
  FrameScheduler::Conditions conditions{.frame_interval = 16ms};
  InputEvent key_down = KeyDown{{"Left"}};
};

TEST_F(FrameSchedulerTest, IdleAppWaitsIndefinitely) { EXPECT_EQ(get_timeout(1s), ui::kNoRedraw); }

TEST_F(FrameSchedulerTest, ElapsedTimeIsMeasuredBetweenUpdates) {
  EXPECT_EQ(scheduler.begin_update(5ms), 5ms);
  EXPECT_EQ(scheduler.begin_update(21ms), 16ms);
}

TEST_F(FrameSchedulerTest, RedrawDelayCountsFromTheLastUpdate) {
  conditions.redraw_delay = 500ms;
  run_iteration(1s);
  EXPECT_EQ(get_timeout(1100ms), 400ms);
  EXPECT_EQ(get_timeout(2s), 0ms);
}

TEST_F(FrameSchedulerTest, LateWakeUpsDoNotAccumulateDrift) {
  conditions.redraw_delay = ui::kNextFrame;
  Duration now{};
  for (int frame = 0; frame < 100; ++frame) {
    now += get_timeout(now) + 900us;
    ASSERT_TRUE(run_iteration(now));
  }
  EXPECT_EQ(now, 100 * 16ms + 900us);
}

TEST_F(FrameSchedulerTest, StallIsNotFollowedByABurstOfFrames) {
  conditions.redraw_delay = ui::kNextFrame;
  EXPECT_TRUE(run_iteration(200ms));
  EXPECT_EQ(get_timeout(200ms), 16ms);
}

TEST_F(FrameSchedulerTest, KeyPressIsPresentedImmediatelyAndKeepsTheCadence) {
  conditions.redraw_delay = ui::kNextFrame;
  EXPECT_TRUE(run_iteration(3ms, {key_down}));
  EXPECT_EQ(get_timeout(3ms), 13ms);
}

TEST_F(FrameSchedulerTest, PointerMotionAndKeyReleaseWaitForTheNextFrame) {
  EXPECT_FALSE(run_iteration(1ms, {PointerInput{PointerInput::Phase::move}}));
  EXPECT_FALSE(run_iteration(2ms, {KeyUp{{"Left"}}}));
  EXPECT_EQ(get_timeout(2ms), 14ms);
  EXPECT_TRUE(run_iteration(16ms));
  EXPECT_EQ(get_timeout(16ms), ui::kNoRedraw);
}

TEST_F(FrameSchedulerTest, HiddenWindowNeitherWakesNorPresents) {
  conditions.redraw_delay = ui::kNextFrame;
  conditions.is_window_hidden = true;
  EXPECT_EQ(get_timeout(1s), ui::kNoRedraw);
  EXPECT_FALSE(run_iteration(1s, {key_down}));
}

TEST_F(FrameSchedulerTest, FrameHeldForDataIsPresentedAsSoonAsItArrives) {
  conditions = {.frame_interval = 16ms, .redraw_delay = 100ms, .is_waiting_for_data = true};
  EXPECT_FALSE(run_iteration(1ms, {key_down}));
  EXPECT_EQ(get_timeout(1ms), 100ms);
  conditions = {.frame_interval = 16ms};
  EXPECT_TRUE(run_iteration(2ms));
}

}  // namespace
}  // namespace brolly::app
