#include "core/worker.hpp"

#include <utility>

#include "core/scoped_thread_locale.hpp"

namespace brolly {

void Worker::post(Job job) {
  {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
  }
  job_available_.notify_one();
}

void Worker::set_idle_job(Duration idle_delay, Job job) {
  idle_delay_ = idle_delay;
  idle_job_ = std::move(job);
}

void Worker::run_jobs(const std::stop_token& stop_token) {
  const ScopedThreadLocale locale;
  while (Job job = wait_for_job(stop_token)) {
    job();
  }
}

Worker::Job Worker::wait_for_job(const std::stop_token& stop_token) {
  std::unique_lock lock{mutex_};
  const auto has_job = [this] { return !jobs_.empty(); };
  if (idle_job_ ? job_available_.wait_for(lock, stop_token, idle_delay_, has_job)
                : job_available_.wait(lock, stop_token, has_job)) {
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }
  return stop_token.stop_requested() ? nullptr : std::exchange(idle_job_, nullptr);
}

}  // namespace brolly
