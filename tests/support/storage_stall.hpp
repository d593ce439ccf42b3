#pragma once

#include <functional>
#include <future>

#include "storage/store.hpp"

namespace brolly::test {

/// Runs `action` while the storage thread is blocked, as by a stalled disk. Returns false if `action` waited for that
/// thread, which shows as a 20 s timeout.
[[nodiscard]] inline bool completes_during_storage_stall(storage::Store& store, const std::function<void()>& action) {
  std::promise<void> stall_end;
  store.write([signal = stall_end.get_future().share()](storage::Connection&) { signal.wait(); });
  std::future<void> result = std::async(std::launch::async, action);
  const bool has_completed = result.wait_for(20s) == std::future_status::ready;
  stall_end.set_value();
  result.get();
  return has_completed;
}

}  // namespace brolly::test
