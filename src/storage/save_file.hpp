#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/time.hpp"
#include "storage/access_mode.hpp"
#include "storage/backup_manager.hpp"
#include "storage/connection.hpp"
#include "storage/save_error.hpp"
#include "storage/write_kind.hpp"

namespace brolly::storage {

/// The database file and its failure handling. Not thread-safe.
///
/// - While the file is locked or unwritable, writes stay queued and are retried, and reads use an in-memory copy with
///   those writes applied.
/// - If it is corrupt, missing or replaced, the recovered data becomes the first queued write, which merges it into
///   whatever file is then at the path.
class SaveFile {
 public:
  using Job = std::function<void(Connection&)>;
  using ErrorCallback = std::function<void(const SaveError&)>;

  SaveFile(const std::filesystem::path& data_directory, AccessMode access_mode, ErrorCallback report_error);
  SaveFile(const SaveFile&) = delete;
  SaveFile& operator=(const SaveFile&) = delete;
  /// Commits the pending writes and takes a snapshot.
  ~SaveFile();

  [[nodiscard]] const std::filesystem::path& get_path() const { return path_; }
  [[nodiscard]] AccessMode get_access_mode() const { return access_mode_; }
  [[nodiscard]] const BackupDirectory& get_backup_directory() const { return backups_.get_directory(); }

  /// `job` may run more than once, so any effect outside the database must be idempotent.
  void write(Job job, WriteKind kind);

  /// `job` sees every earlier write, committed or not.
  void read(const Job& job);

  /// Retries the pending writes now, waiting up to 1 s for another process's lock.
  void flush_writes();
  [[nodiscard]] bool has_unsaved_progress() const { return has_unsaved_progress_; }
  /// Returns why the file cannot be written, if it cannot.
  [[nodiscard]] std::optional<std::string> get_outage_cause() const;

  /// Makes the latest snapshot and the main file match the current data, on this thread.
  void take_snapshot();

  /// False from when a failure is reported until the next successful commit.
  [[nodiscard]] bool is_saving() const { return !outage_ || !outage_->is_reported; }

  /// Returns the idle time after which to call flush_and_checkpoint, or std::nullopt if it has no work.
  [[nodiscard]] std::optional<Duration> get_maintenance_delay() const;

  /// Retries the pending writes, starts a due snapshot, and checkpoints the write-ahead log, which waits for an fsync.
  void flush_and_checkpoint();

 private:
  using Clock = std::chrono::steady_clock;

  /// A period in which the file cannot be used.
  struct Outage {
    Clock::time_point start_time;
    Clock::time_point retry_time;
    std::string cause;
    bool is_reported = false;
    bool is_locked = false;
    bool is_corrupt = false;
    /// The file is from a newer release, or was opened read-only.
    bool is_permanent = false;
  };

  void open_read_only();
  void open_file();
  void commit_pending_writes();
  void checkpoint_log();
  void handle_failure(const std::exception& error);
  bool recreate_database();

  /// Closes the file, and queues its data, if it was moved or overwritten.
  void detect_replacement();
  [[nodiscard]] bool is_file_overwritten() const;
  void record_file_time();
  void rescue_overwritten_file();
  void restore_missing_data();
  void queue_merge(std::shared_ptr<Connection> source);

  [[nodiscard]] std::unique_ptr<Connection> copy_file_to_memory();
  Connection& get_memory_copy();

  std::filesystem::path path_;
  AccessMode access_mode_;
  ErrorCallback report_error_;
  BackupManager backups_;
  std::unique_ptr<Connection> file_;
  /// Only exists during an outage.
  std::unique_ptr<Connection> memory_copy_;
  std::vector<Job> pending_writes_;
  std::optional<Outage> outage_;
  /// The file's modification time after this process last wrote to it.
  std::optional<std::filesystem::file_time_type> file_time_;
  bool has_unsaved_progress_ = false;
  /// All known data is already among the pending writes.
  bool has_pending_recovery_ = false;
  /// The file's log may not match it, so it must pass an integrity check when it is opened.
  bool needs_integrity_check_ = false;
  int commits_since_checkpoint_ = 0;
  /// Since the last successful commit.
  int corruption_count_ = 0;
};

}  // namespace brolly::storage
