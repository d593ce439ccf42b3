#include "app/services/frame_scheduler.hpp"

#include <algorithm>
#include <utility>

namespace brolly::app {
namespace {

/// Pointer motion can arrive at 1,000 Hz, so it waits for the next frame, as does a key release.
bool needs_immediate_frame(const InputEvent& input) {
  const auto* pointer = std::get_if<PointerInput>(&input);
  return pointer == nullptr ? !std::holds_alternative<KeyUp>(input) : pointer->phase != PointerInput::Phase::move;
}

}  // namespace

Duration FrameScheduler::get_wait_timeout(Duration now, const Conditions& conditions) const {
  if (conditions.is_waiting_for_data) {
    return conditions.redraw_delay;
  }
  const ui::RedrawDelay delay = is_frame_pending_ ? ui::kNextFrame : conditions.redraw_delay;
  if (delay == ui::kNoRedraw || conditions.is_window_hidden) {
    return ui::kNoRedraw;
  }
  return std::max({last_update_time_ + delay - now, get_next_frame_time(conditions) - now, 0us});
}

Duration FrameScheduler::begin_update(Duration now) { return now - std::exchange(last_update_time_, now); }

bool FrameScheduler::end_update(std::span<const InputEvent> inputs, const Conditions& conditions) {
  const Duration interval = conditions.frame_interval;
  const Duration lateness = last_update_time_ - get_next_frame_time(conditions);
  const bool is_due = lateness >= 0us;
  is_frame_urgent_ |= std::ranges::any_of(inputs, needs_immediate_frame);
  is_frame_pending_ = !(is_due || is_frame_urgent_) || conditions.is_waiting_for_data || conditions.is_window_hidden;
  if (is_frame_pending_) {
    return false;
  }
  is_frame_urgent_ = false;
  // The cadence keeps its phase relative to the display until an idle period, so a frame for an input is an extra one.
  if (is_due) {
    last_frame_time_ = last_update_time_ - (lateness < interval ? lateness : 0us);
  }
  return true;
}

void FrameScheduler::end_frame(Duration now, bool has_painted, const Conditions& conditions) {
  // A driver can claim vsync and not wait, as for a covered window. It may also accept a few frames before it waits.
  constexpr int kMaxUnblockedFrameCount = 4;
  const Duration interval = conditions.frame_interval;
  const bool has_blocked = now - last_update_time_ >= interval * 3 / 4;
  const bool is_after_idle = last_update_time_ - std::exchange(last_frame_end_time_, now) > 2 * interval;
  unblocked_frame_count_ =
      has_blocked || is_after_idle ? 0 : std::min(unblocked_frame_count_ + 1, kMaxUnblockedFrameCount);
  is_paced_by_display_ = conditions.has_vsync && has_painted && unblocked_frame_count_ < kMaxUnblockedFrameCount;
}

Duration FrameScheduler::get_next_frame_time(const Conditions& conditions) const {
  return is_paced_by_display_ ? last_frame_end_time_ : last_frame_time_ + conditions.frame_interval;
}

}  // namespace brolly::app
