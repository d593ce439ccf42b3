#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "core/time.hpp"

namespace brolly {

/// A thread that runs jobs in the order posted. The destructor waits for all posted jobs.
class Worker {
 public:
  using Job = std::move_only_function<void()>;

  Worker() : thread_([this](const std::stop_token& stop_token) { run_jobs(stop_token); }) {}

  /// `job` must not throw.
  void post(Job job);

  /// Posts `task` and returns a future of its result or exception.
  template <typename Task>
  [[nodiscard]] auto submit(Task task) {
    std::packaged_task<decltype(task())()> packaged_task{std::move(task)};
    auto future = packaged_task.get_future();
    post(std::move(packaged_task));
    return future;
  }

  auto run_and_wait(auto task) { return submit(std::move(task)).get(); }

  /// Runs `job` once the queue has been empty for `idle_delay`, replacing any earlier idle job. Call it from a job.
  void set_idle_job(Duration idle_delay, Job job);

 private:
  void run_jobs(const std::stop_token& stop_token);
  Job wait_for_job(const std::stop_token& stop_token);

  std::mutex mutex_;
  std::condition_variable_any job_available_;
  std::deque<Job> jobs_;
  Job idle_job_;
  Duration idle_delay_{};
  std::jthread thread_;
};

}  // namespace brolly
