#pragma once

#include <memory>
#include <utility>

#include "storage/store.hpp"

namespace brolly::app {

/// Owns one DataLoader request. Destroying or replacing it cancels the request's callback.
using LoadHandle = std::shared_ptr<void>;

/// Runs the queries whose results a screen is about to show. App briefly holds input and frames while one is pending,
/// so a new screen appears complete, and keys typed ahead reach it.
class DataLoader {
 public:
  explicit DataLoader(storage::Store& store) : store_(store) {}

  /// Runs `query(Connection&)` on the storage thread, then `on_loaded(result)` on the main thread. `query` may run
  /// after its caller is destroyed, so it captures by value.
  template <typename Query, typename Callback>
  [[nodiscard]] LoadHandle load_async(Query query, Callback on_loaded) {
    LoadHandle handle = std::make_shared<bool>();
    store_.read_async(std::move(query), track_request(handle, std::move(on_loaded)));
    return handle;
  }

  /// Like load_async, for a `task(SaveFile&)`. Cancelling the callback does not cancel `task`.
  template <typename Task, typename Callback>
  [[nodiscard]] LoadHandle run_async(Task task, Callback on_finished) {
    LoadHandle handle = std::make_shared<bool>();
    store_.run_async(std::move(task), track_request(handle, std::move(on_finished)));
    return handle;
  }

  [[nodiscard]] bool is_loading() const { return pending_count_ > 0; }

 private:
  /// Counts a request as pending, and returns the completion callback that ends it.
  template <typename Callback>
  auto track_request(const LoadHandle& handle, Callback on_finished) {
    ++pending_count_;
    return [this, request = std::weak_ptr{handle}, callback = std::move(on_finished)](auto&& result) mutable {
      --pending_count_;
      if (!request.expired()) {
        callback(std::forward<decltype(result)>(result));
      }
    };
  }

  storage::Store& store_;
  int pending_count_ = 0;
};

}  // namespace brolly::app
