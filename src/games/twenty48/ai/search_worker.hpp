#pragma once

#include <filesystem>
#include <memory_resource>
#include <optional>
#include <utility>

#include "core/worker.hpp"
#include "games/twenty48/ai/network_loader.hpp"

namespace brolly::twenty48 {

/// The search thread and the networks, all created on first use. It outlives all screens, so closing a screen never
/// waits for a search.
class SearchWorker {
 public:
  explicit SearchWorker(std::filesystem::path network_directory,
                        std::pmr::memory_resource* memory = std::pmr::new_delete_resource())
      : network_loader_(std::move(network_directory), memory) {}

  [[nodiscard]] NetworkLoader& get_network_loader() { return network_loader_; }

  /// Calls `task(NetworkLoader&)` on the search thread, and returns a future of its result.
  [[nodiscard]] auto submit_task(auto task) {
    Worker& worker = worker_ ? *worker_ : worker_.emplace();
    return worker.submit([this, task = std::move(task)] { return task(network_loader_); });
  }

 private:
  NetworkLoader network_loader_;
  std::optional<Worker> worker_;
};

}  // namespace brolly::twenty48
