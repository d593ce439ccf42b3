#pragma once

#include <span>

#include "core/time.hpp"
#include "input/input_event.hpp"
#include "ui/screen.hpp"

namespace brolly::app {

/// Decides when the main loop wakes and when it presents a frame. It reads no clock: `now` is the time since the loop
/// started.
///
/// With vsync the display alone paces frames, since a timer beside it would drift and delay input. Without vsync, a
/// timer paces them at the refresh rate.
class FrameScheduler {
 public:
  /// What the window and the app report at one point of an iteration.
  struct Conditions {
    Duration frame_interval{};
    ui::RedrawDelay redraw_delay = ui::kNoRedraw;
    /// Presenting a frame is said to block until the display's refresh.
    bool has_vsync = false;
    bool is_window_hidden = false;
    bool is_waiting_for_data = false;
  };

  /// Returns how long to wait for events. ui::kNoRedraw means indefinitely.
  [[nodiscard]] Duration get_wait_timeout(Duration now, const Conditions& conditions) const;

  /// Returns the time since the previous call.
  Duration begin_update(Duration now);

  /// Returns whether to present a frame now that `inputs` have been handled.
  [[nodiscard]] bool end_update(std::span<const InputEvent> inputs, const Conditions& conditions);

  /// Call it when the frame has been presented. One in which nothing was painted has not waited for the display.
  void end_frame(Duration now, bool has_painted, const Conditions& conditions);

 private:
  /// Returns the earliest time for the next frame of an animation.
  [[nodiscard]] Duration get_next_frame_time(const Conditions& conditions) const;

  Duration last_update_time_{};
  Duration last_frame_time_{};
  Duration last_frame_end_time_{};
  /// The last frame waited for the display, so the next need not wait for the timer.
  bool is_paced_by_display_ = false;
  /// The consecutive frames that vsync should have blocked, but did not.
  int unblocked_frame_count_ = 0;
  /// An update has not been presented yet.
  bool is_frame_pending_ = false;
  /// The pending frame shows an input, so it does not wait for the frame interval.
  bool is_frame_urgent_ = false;
};

}  // namespace brolly::app
