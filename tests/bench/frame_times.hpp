#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <vector>

#include "support/headless_driver.hpp"

namespace brolly::test {

/// Collects frame times. A frame is an update, a draw and the software back end's compositing.
class FrameTimes {
 public:
  /// Records the duration of `function` as one sample.
  void measure_call(const auto& function) {
    const auto start_time = std::chrono::steady_clock::now();
    function();
    milliseconds_.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_time).count());
  }

  /// Advances `driver` by `duration` and records one sample for each frame.
  void measure_frames(HeadlessDriver& driver, Duration duration) {
    for (; duration > 0us; duration -= HeadlessDriver::kFrameInterval) {
      measure_call([&] {
        driver.advance_time(HeadlessDriver::kFrameInterval);
        driver.render_pixels();
      });
    }
  }

  [[nodiscard]] double compute_percentile(std::size_t percent) {
    std::ranges::sort(milliseconds_);
    return milliseconds_.at(std::min(milliseconds_.size() * percent / 100, milliseconds_.size() - 1));
  }

  void report_percentiles(benchmark::State& state) {
    state.counters["median_ms"] = compute_percentile(50);
    state.counters["p99_ms"] = compute_percentile(99);
    state.counters["worst_ms"] = compute_percentile(100);
  }

 private:
  std::vector<double> milliseconds_;
};

}  // namespace brolly::test
