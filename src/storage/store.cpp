#include "storage/store.hpp"

#include <utility>

#include "storage/save_file.hpp"

namespace brolly::storage {

Store::Store(const std::filesystem::path& data_directory, AccessMode access_mode) {
  worker_.post([this, directory = std::filesystem::absolute(data_directory), access_mode] {
    file_ = std::make_unique<SaveFile>(
        directory, access_mode, [this](const SaveError& error) { notify_owner([&] { errors_.push_back(error); }); });
    finish_job();
  });
}

Store::~Store() = default;

void Store::write(WriteJob job, WriteKind kind) {
  const Batch batch{*this};
  batched_writes_.push_back(std::move(job));
  batched_kind_ = std::max(batched_kind_, kind);
}

void Store::post_writes() {
  if (batched_writes_.empty()) {
    return;
  }
  auto run_writes = [jobs = std::exchange(batched_writes_, {})](Connection& connection) {
    for (const WriteJob& job : jobs) {
      job(connection);
    }
  };
  worker_.post([this, job = std::move(run_writes), kind = std::exchange(batched_kind_, {})]() mutable {
    file_->write(std::move(job), kind);
    finish_job();
  });
}

void Store::run_read_job(SaveFile& file, const std::function<void(Connection&)>& job) { file.read(job); }

void Store::post_completion(Worker::Job completion) {
  notify_owner([&] { completions_.push_back(std::move(completion)); });
}

void Store::finish_job() {
  if (is_saving_ != file_->is_saving()) {
    notify_owner([this] { is_saving_ = file_->is_saving(); });
  }
  if (const std::optional<Duration> delay = file_->get_maintenance_delay()) {
    worker_.set_idle_job(*delay, [this] {
      file_->flush_and_checkpoint();
      finish_job();
    });
  }
}

void Store::notify_owner(Worker::Job update_shared_state) {
  const std::scoped_lock lock{mutex_};
  update_shared_state();
  if (wake_callback_) {
    wake_callback_();
  }
}

void Store::run_completions() {
  std::unique_lock lock{mutex_};
  std::vector<Worker::Job> completions = std::exchange(completions_, {});
  lock.unlock();
  for (Worker::Job& completion : completions) {
    --pending_read_count_;
    completion();
  }
}

void Store::wait_until_idle() {
  post_writes();
  worker_.run_and_wait([] {});
}

void Store::set_wake_callback(std::function<void()> callback) {
  const std::scoped_lock lock{mutex_};
  wake_callback_ = std::move(callback);
}

std::vector<SaveError> Store::drain_errors() {
  const std::scoped_lock lock{mutex_};
  return std::exchange(errors_, {});
}

SavedGameId Store::generate_id() {
  // SavedGameWriter takes the ids after this one when another process writes to the same game.
  constexpr std::int64_t kReservedIdCount = 1000;
  // Nanosecond timestamps differ between processes, and append new rows to the ends of the tables.
  last_id_ = std::max(last_id_ + kReservedIdCount,
                      std::chrono::nanoseconds{std::chrono::system_clock::now().time_since_epoch()}.count());
  return SavedGameId{last_id_};
}

}  // namespace brolly::storage
