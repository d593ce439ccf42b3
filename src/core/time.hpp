#pragma once

#include <chrono>

namespace brolly {

/// Elapsed time. Only the main loop reads a clock; all other code receives a Duration.
using Duration = std::chrono::microseconds;
using namespace std::chrono_literals;  // NOLINT(google-build-using-namespace): only imports literals

[[nodiscard]] constexpr float to_seconds(Duration duration) { return std::chrono::duration<float>(duration).count(); }

}  // namespace brolly
