#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace brolly::render {

/// Calls `visit(index)` for each index below `index_count`, on this thread and others: at most `max_thread_count` in
/// all, and one for each core. The calls start in ascending order, and have all ended when it returns.
void for_each_index_in_parallel(std::size_t index_count, std::size_t max_thread_count, const auto& visit) {
  std::atomic<std::size_t> next_index = 0;
  const auto visit_remaining = [&] {
    for (std::size_t index = next_index++; index < index_count; index = next_index++) {
      visit(index);
    }
  };
  std::vector<std::future<void>> tasks;
  for (std::size_t thread_count = 1;
       thread_count < std::min(index_count, max_thread_count) && thread_count < std::thread::hardware_concurrency();
       ++thread_count) {
    tasks.push_back(std::async(std::launch::async, visit_remaining));
  }
  visit_remaining();
  for (std::future<void>& task : tasks) {
    task.get();
  }
}

}  // namespace brolly::render
