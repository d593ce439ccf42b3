#pragma once

#include <chrono>
#include <deque>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <span>

#include "core/time.hpp"
#include "storage/backup_directory.hpp"
#include "storage/salvage.hpp"
#include "storage/save_error.hpp"

namespace brolly::storage {

/// Keeps a second copy of the data: snapshots, taken on a thread of their own, and the writes that this process has
/// committed since the last one.
class BackupManager {
 public:
  using Job = std::function<void(Connection&)>;

  struct Recovery {
    /// In memory.
    std::unique_ptr<Connection> database;
    std::set<DataKind> lost_data;
    std::optional<std::chrono::sys_seconds> snapshot_time;
  };

  BackupManager(std::filesystem::path database_path, std::filesystem::path directory_path);

  [[nodiscard]] const BackupDirectory& get_directory() const { return directory_; }

  void record_commit(std::span<const Job> jobs);

  /// Starts a snapshot if one is due, and collects a finished one. Throws SQLITE_CORRUPT if that found the database
  /// corrupt.
  void update_snapshot();
  /// Returns the time until update_snapshot has work, or std::nullopt if it has none.
  [[nodiscard]] std::optional<Duration> get_update_delay() const;

  /// Takes a snapshot on this thread, unless the latest is up to date. Throws as update_snapshot does.
  void take_snapshot_now();

  /// Waits until a running snapshot has closed the database, and ignores its errors.
  void wait_for_snapshot();

  /// Returns the newest valid snapshot with the later writes applied, merged with `salvaged`, the readable rows of the
  /// damaged database. Throws errors for which is_transient_error is true.
  [[nodiscard]] Recovery recover_data(const std::optional<SalvagedData>& salvaged);

 private:
  using Clock = std::chrono::steady_clock;

  void start_snapshot();
  void finish_snapshot();

  std::filesystem::path database_path_;
  BackupDirectory directory_;
  std::deque<Job> write_log_;
  /// Whether latest.db and `write_log_` together have every commit.
  bool is_log_complete_;
  bool needs_snapshot_;
  /// The number of entries of `write_log_` that the running snapshot includes.
  std::size_t included_write_count_ = 0;
  Clock::time_point next_snapshot_time_;
  /// Whether the running snapshot was written.
  std::future<bool> snapshot_result_;
};

}  // namespace brolly::storage
