#pragma once

#include <cstdint>

#include "core/time.hpp"

namespace brolly {

/// Converts variable frame times into a whole number of fixed steps, and accumulates the remainder without rounding.
template <int kStepsPerSecond>
struct FixedTimestep {
  static constexpr std::int64_t kUnitsPerStep = Duration::period::den;

  /// In millionths of a step; less than `kUnitsPerStep`.
  std::int64_t accumulator = 0;

  /// Returns the number of steps to simulate for `elapsed`.
  std::int64_t advance(Duration elapsed) {
    accumulator += elapsed.count() * kStepsPerSecond;
    const std::int64_t step_count = accumulator / kUnitsPerStep;
    accumulator %= kUnitsPerStep;
    return step_count;
  }

  /// Returns the elapsed fraction of the next step, in [0, 1), for interpolating between two states.
  [[nodiscard]] float get_fraction() const {
    return static_cast<float>(accumulator) / static_cast<float>(kUnitsPerStep);
  }

  bool operator==(const FixedTimestep&) const = default;
};

}  // namespace brolly
