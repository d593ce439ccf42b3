#include "platform/backend_selector.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

namespace brolly::platform {

BackendSelector::BackendSelector(RendererChoice choice) {
  if (choice != RendererChoice::automatic) {
    phase_ = choice == RendererChoice::gpu ? Phase::gpu : Phase::software;
  }
}

void BackendSelector::record_frame(Duration paint_time, Duration frame_interval) {
  paint_times_.push_back(paint_time);
  if (paint_times_.size() > kSampleCount) {
    paint_times_.pop_front();
  }
  if (phase_ == Phase::software_trial && paint_times_.size() >= kLateFrameCount) {
    software_time_ = get_time_of_slowest(kLateFrameCount);
    // The update and the layout need the rest of the interval.
    if (software_time_ > frame_interval * 3 / 4) {
      phase_ = Phase::gpu_trial;
      paint_times_.clear();
    }
  } else if (phase_ == Phase::gpu_trial && paint_times_.size() >= kStalledFrameCount &&
             get_time_of_slowest(kStalledFrameCount) > std::max(2 * software_time_, kStalledFrameTime)) {
    phase_ = Phase::software;
  } else if (phase_ == Phase::gpu_trial && paint_times_.size() == kSampleCount) {
    // With vsync a frame that is on time takes up to one interval, and a late one takes two.
    const bool is_slower = get_time_of_slowest(kSampleCount / 2) > std::max(software_time_, frame_interval * 3 / 2);
    phase_ = is_slower ? Phase::software : Phase::gpu;
  }
}

Duration BackendSelector::get_time_of_slowest(std::size_t frame_count) const {
  auto times = std::ranges::to<std::vector>(paint_times_);
  std::ranges::sort(times, std::greater{});
  return times.at(frame_count - 1);
}

}  // namespace brolly::platform
