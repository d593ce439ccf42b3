#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/worker.hpp"
#include "storage/access_mode.hpp"
#include "storage/save_error.hpp"
#include "storage/saved_game_id.hpp"
#include "storage/write_kind.hpp"

namespace brolly::storage {

class Connection;
class SaveFile;

/// Opens the database and runs all reads and writes, in order, on the storage thread. A query is a callable that takes
/// a Connection&, such as the load_ functions of this directory. Call the methods from one thread.
class Store {
 public:
  using WriteJob = std::function<void(Connection&)>;

  Store(const std::filesystem::path& data_directory, AccessMode access_mode);
  ~Store();

  /// While one exists, writes are collected, and then committed in one transaction.
  class [[nodiscard]] Batch {
   public:
    explicit Batch(Store& store) : store_(store) { ++store_.batch_depth_; }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() {
      if (--store_.batch_depth_ == 0) {
        store_.post_writes();
      }
    }

   private:
    Store& store_;
  };

  /// Queues `job`, which may run more than once, so any effect outside the database must be idempotent.
  void write(WriteJob job, WriteKind kind = WriteKind::progress);

  /// Queues `task(SaveFile&)`. A later call of run_completions passes its result to `on_finished`.
  template <typename Task, typename Callback>
  void run_async(Task task, Callback on_finished) {
    ++pending_read_count_;
    auto result = submit_task(std::move(task));
    worker_.post([this, future = std::move(result), callback = std::move(on_finished)]() mutable {
      post_completion([ready = std::move(future), function = std::move(callback)]() mutable { function(ready.get()); });
    });
  }

  /// Queues `query`. A later call of run_completions passes its result to `on_loaded`.
  template <typename Query, typename Callback>
  void read_async(Query query, Callback on_loaded) {
    run_async([read = std::move(query)](SaveFile& file) { return run_query(file, read); }, std::move(on_loaded));
  }

  // These two wait for the result. They are only for start-up, exit, the command line and tests.

  /// Returns `task(file, arguments...)`.
  auto run_blocking(const auto& task, const auto&... arguments) {
    return submit_task([&](SaveFile& file) { return task(file, arguments...); }).get();
  }

  /// Returns `query(connection, arguments...)`.
  auto read_blocking(const auto& query, const auto&... arguments) {
    return run_blocking([&](SaveFile& file) {
      return run_query(file, [&](Connection& connection) { return query(connection, arguments...); });
    });
  }

  /// Calls the callbacks of the reads that have finished.
  void run_completions();
  [[nodiscard]] bool has_pending_reads() const { return pending_read_count_ > 0; }
  /// Blocks until all queued reads and writes have run.
  void wait_until_idle();

  /// The storage thread calls `callback` when a read finishes, an error occurs or is_saving changes.
  void set_wake_callback(std::function<void()> callback);

  [[nodiscard]] bool is_saving() const { return is_saving_; }
  /// Returns the errors since the last call.
  [[nodiscard]] std::vector<SaveError> drain_errors();

  /// Returns an unused id without querying the database.
  [[nodiscard]] SavedGameId generate_id();

 private:
  template <typename Task>
  auto submit_task(Task task) {
    post_writes();
    return worker_.submit([this, function = std::move(task)] {
      auto result = function(*file_);
      finish_job();
      return result;
    });
  }

  void post_writes();

  // These run on the storage thread.
  template <typename Query>
  static auto run_query(SaveFile& file, const Query& query) {
    std::optional<std::invoke_result_t<Query, Connection&>> result;
    run_read_job(file, [&](Connection& connection) { result.emplace(query(connection)); });
    return std::move(*result);
  }
  static void run_read_job(SaveFile& file, const std::function<void(Connection&)>& job);
  void post_completion(Worker::Job completion);
  void finish_job();
  void notify_owner(Worker::Job update_shared_state);

  /// Guards the next three members.
  std::mutex mutex_;
  std::vector<SaveError> errors_;
  std::vector<Worker::Job> completions_;
  std::function<void()> wake_callback_;

  std::atomic<bool> is_saving_ = true;
  std::vector<WriteJob> batched_writes_;
  WriteKind batched_kind_{};
  int batch_depth_ = 0;
  int pending_read_count_ = 0;
  std::int64_t last_id_ = 0;
  std::unique_ptr<SaveFile> file_;
  Worker worker_;
};

}  // namespace brolly::storage
