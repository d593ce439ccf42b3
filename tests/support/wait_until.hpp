#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "core/time.hpp"

namespace brolly::test {

/// Polls `predicate` until it returns true. Returns false after `timeout`, which is not a performance limit.
[[nodiscard]] inline bool wait_until(const std::function<bool()>& predicate, Duration timeout = 20s) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (!predicate()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(5ms);
  }
  return true;
}

}  // namespace brolly::test
