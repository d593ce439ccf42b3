#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "core/time.hpp"
#include "platform/window_options.hpp"

namespace brolly::platform {

/// Chooses the back end from the measured cost of frames. Software needs no driver, so `automatic` leaves it only if
/// its frames are late, and returns to it if the GPU's are no faster.
class BackendSelector {
 public:
  /// The number of recent frames that a decision considers.
  static constexpr std::size_t kSampleCount = 30;
  /// This many late frames among them cause a trial of the GPU.
  static constexpr std::size_t kLateFrameCount = 10;
  /// This many frames that take kStalledFrameTime, and twice software's time, end the trial at once. Such frames pause
  /// a timed game, so the trial would otherwise go on through many pauses. The first frames also upload the textures.
  static constexpr std::size_t kStalledFrameCount = 3;
  static constexpr Duration kStalledFrameTime = 100ms;

  explicit BackendSelector(RendererChoice choice);

  [[nodiscard]] bool should_use_gpu() const { return phase_ == Phase::gpu_trial || phase_ == Phase::gpu; }

  /// `paint_time` is how long the selected back end took to paint and present a frame, with any wait for vsync.
  void record_frame(Duration paint_time, Duration frame_interval);
  /// Selects software permanently.
  void reject_gpu() { phase_ = Phase::software; }

 private:
  enum class Phase : std::uint8_t { software_trial, gpu_trial, software, gpu };

  /// Returns the least of the `frame_count` longest times.
  [[nodiscard]] Duration get_time_of_slowest(std::size_t frame_count) const;

  Phase phase_ = Phase::software_trial;
  std::deque<Duration> paint_times_;
  /// The paint time of the frames that were late in software.
  Duration software_time_{};
};

}  // namespace brolly::platform
