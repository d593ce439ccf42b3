#pragma once

#include <cmath>

#include "core/time.hpp"

namespace brolly::runner {

/// Exponential smoothing that is independent of the frame rate. `rate` is per second.
inline void damp_value(float& value, float target, float rate, Duration elapsed) {
  value = std::lerp(target, value, std::exp(-rate * to_seconds(elapsed)));
}

}  // namespace brolly::runner
