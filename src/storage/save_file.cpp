#include "storage/save_file.hpp"

#include <algorithm>
#include <format>
#include <thread>
#include <utility>

#include "storage/database_file.hpp"
#include "storage/merge.hpp"
#include "storage/salvage.hpp"
#include "storage/schema.hpp"

namespace brolly::storage {
namespace {

namespace fs = std::filesystem;

constexpr int kApplicationId = 0x42726c79;  // "Brly"

/// A lock that is held for longer than this is reported as a failure.
constexpr Duration kLockTimeout = 1s;
constexpr Duration kMinRetryDelay = 20ms;
constexpr Duration kMaxRetryDelay = 3s;
constexpr Duration kCheckpointIdleDelay = 3s;
constexpr int kCommitsPerCheckpoint = 64;
/// Stops a faulty disk from filling the directory with quarantined files.
constexpr int kMaxCorruptionCount = 4;

SalvagedData salvage_file(const fs::path& path) { return salvage_rows(*open_for_salvage(path)); }

}  // namespace

SaveFile::SaveFile(const fs::path& data_directory, AccessMode access_mode, ErrorCallback report_error)
    : path_(resolve_symlinks(data_directory / kSaveFileName)),
      access_mode_(access_mode),
      report_error_(std::move(report_error)),
      backups_(path_, data_directory / "backups") {
  access_mode_ == AccessMode::read_only ? open_read_only() : flush_writes();
}

SaveFile::~SaveFile() {
  if (access_mode_ == AccessMode::read_write) {
    flush_writes();
    take_snapshot();
  }
}

void SaveFile::write(Job job, WriteKind kind) {
  try {
    if (memory_copy_) {
      job(*memory_copy_);
    }
  } catch (const SQLite::Exception&) {
    memory_copy_.reset();
  }
  pending_writes_.push_back(std::move(job));
  has_unsaved_progress_ |= kind == WriteKind::progress;
  if (!outage_ || Clock::now() >= outage_->retry_time) {
    commit_pending_writes();
  }
}

void SaveFile::read(const Job& job) {
  if (!outage_ && access_mode_ == AccessMode::read_write) {
    // With no pending writes, this only detects a replaced file.
    commit_pending_writes();
  }
  // Each failure switches to another source: a recreated file, a copy in memory, or the recovered data.
  for (int attempts_left = 4;; --attempts_left) {
    try {
      Connection& connection = outage_ ? get_memory_copy() : *file_;
      connection.get_database().setBusyTimeout(kReadBusyTimeoutMs);
      job(connection);
      return;
    } catch (const SQLite::Exception& error) {
      if (attempts_left == 1) {
        throw;
      }
      memory_copy_.reset();
      handle_failure(error);
    }
  }
}

void SaveFile::flush_writes() {
  // SQLite's busy timeout is not enough: two processes that both enable WAL get SQLITE_BUSY immediately.
  const Clock::time_point deadline = Clock::now() + kLockTimeout;
  for (commit_pending_writes(); outage_ && outage_->is_locked && Clock::now() < deadline; commit_pending_writes()) {
    std::this_thread::sleep_for(kMinRetryDelay);
  }
}

std::optional<std::string> SaveFile::get_outage_cause() const {
  return outage_ ? std::optional{outage_->cause} : std::nullopt;
}

void SaveFile::take_snapshot() {
  // The second attempt follows a recovery, if the first found the file corrupt.
  for (int attempt = 0; attempt < 2 && !outage_; ++attempt) {
    try {
      backups_.take_snapshot_now();
      checkpoint_log();
      return;
    } catch (const std::exception& error) {
      handle_failure(error);
    }
  }
}

void SaveFile::open_read_only() {
  try {
    if (!fs::exists(path_) || fs::file_size(path_) == 0) {
      restore_missing_data();
    } else if (has_write_ahead_log(path_) && is_file_overwritten()) {
      rescue_overwritten_file();
    } else if (file_ = open_for_reading(path_); read_schema_version(*file_) == get_schema_version()) {
      return;
    }
    outage_ = Outage{.is_permanent = true};
  } catch (const std::exception& error) {
    handle_failure(error);
  }
}

void SaveFile::open_file() {
  if (!fs::exists(path_)) {
    // This comes first so that the data is available even if no file can be created.
    restore_missing_data();
  } else if (!needs_integrity_check_ && has_write_ahead_log(path_) && is_file_overwritten()) {
    rescue_overwritten_file();
  }
  std::unique_ptr<Connection> file = open_for_writing(path_);
  try {
    if (needs_integrity_check_) {
      check_integrity(*file);
    }
    if (is_database_blank(*file)) {
      restore_missing_data();
    }
  } catch (const std::exception&) {
    close_without_checkpoint(std::move(file));
    throw;
  }
  file_ = std::move(file);
  needs_integrity_check_ = false;
  record_file_time();
}

void SaveFile::commit_pending_writes() {
  if (outage_ && outage_->is_permanent) {
    return;
  }
  try {
    detect_replacement();
    if (!file_) {
      open_file();
    }
    if (!pending_writes_.empty()) {
      file_->get_database().setBusyTimeout(kWriteBusyTimeoutMs);
      file_->execute_sql("BEGIN IMMEDIATE");
      for (const Job& job : pending_writes_) {
        job(*file_);
      }
      get_backup_directory().set_up_to_date(false);
      file_->execute_sql("COMMIT");
      backups_.record_commit(std::exchange(pending_writes_, {}));
      record_file_time();
      ++commits_since_checkpoint_;
      corruption_count_ = 0;
    }
    has_unsaved_progress_ = has_pending_recovery_ = false;
    memory_copy_.reset();
    outage_.reset();
    backups_.update_snapshot();
  } catch (const std::exception& error) {
    handle_failure(error);
  }
}

void SaveFile::handle_failure(const std::exception& error) {
  if (file_) {
    file_->get_database().tryExec("ROLLBACK");
  }
  const bool is_corrupt = is_corruption_error(error);
  if (is_corrupt && access_mode_ == AccessMode::read_write && ++corruption_count_ <= kMaxCorruptionCount &&
      recreate_database()) {
    return;
  }
  const Clock::time_point now = Clock::now();
  Outage& outage = outage_ ? *outage_ : outage_.emplace(now);
  const auto duration = std::chrono::duration_cast<Duration>(now - outage.start_time);
  // Each retry replays all pending writes, so retries become rarer as the outage lasts.
  outage.retry_time = now + std::clamp(duration / 4, kMinRetryDelay, kMaxRetryDelay);
  outage.cause = error.what();
  outage.is_locked = is_busy_error(error);
  outage.is_corrupt |= is_corrupt;
  const bool is_unsupported = dynamic_cast<const UnsupportedSchemaError*>(&error) != nullptr;
  outage.is_permanent = is_unsupported || access_mode_ == AccessMode::read_only;

  const bool is_harmless =
      access_mode_ == AccessMode::read_only ? is_corrupt : outage.is_locked && duration < kLockTimeout;
  if (!is_harmless && !std::exchange(outage.is_reported, true)) {
    report_error_(
        {is_unsupported ? SaveError::Kind::unsupported_version : SaveError::Kind::write_failed, path_, outage.cause});
  }
}

/// Returns false if the corrupt file cannot be moved.
bool SaveFile::recreate_database() {
  // Windows does not rename a file that any connection has open.
  backups_.wait_for_snapshot();
  close_without_checkpoint(std::move(file_));
  try {
    quarantine_file(path_);
  } catch (const fs::filesystem_error&) {
    return false;
  }
  has_pending_recovery_ = false;
  commit_pending_writes();
  return true;
}

void SaveFile::detect_replacement() {
  if (file_ && has_file_moved(*file_)) {
    // The open connection can still read the file.
    SalvagedData salvaged = salvage_rows(*file_);
    queue_merge(salvaged.lost_data.empty() ? std::move(salvaged.database)
                                           : backups_.recover_data(std::move(salvaged)).database);
    close_moved_file(std::move(file_));
    file_time_.reset();
    has_pending_recovery_ = true;
    report_error_({SaveError::Kind::replaced, path_});
  } else if (file_ && is_file_overwritten()) {
    rescue_overwritten_file();
    close_without_checkpoint(std::move(file_));
  }
}

bool SaveFile::is_file_overwritten() const {
  const fs::file_time_type time = fs::last_write_time(path_);
  if (time == file_time_) {
    return false;
  }
  const auto recorded_time = get_backup_directory().get_database_time();
  return (recorded_time || file_time_) && time != recorded_time;
}

void SaveFile::record_file_time() {
  std::error_code error;
  if (const fs::file_time_type time = fs::last_write_time(path_, error); !error && time != file_time_) {
    file_time_ = time;
    get_backup_directory().set_database_time(time);
  }
}

/// SQLite applies a write-ahead log to whichever file lies beside it, so the file's own rows are read without the log.
void SaveFile::rescue_overwritten_file() {
  queue_merge(backups_.recover_data(salvage_rows(*open_without_log(path_))).database);
  needs_integrity_check_ = true;
}

void SaveFile::restore_missing_data() {
  if (has_pending_recovery_) {
    return;
  }
  // A file that was quarantined after the last snapshot has not been recovered yet.
  std::optional<fs::path> damaged_path = find_quarantined_file(path_);
  if (damaged_path && get_backup_directory().has_snapshot_after(fs::last_write_time(*damaged_path))) {
    damaged_path.reset();
  }
  if (!damaged_path && !get_backup_directory().has_any_snapshot()) {
    return;
  }
  BackupManager::Recovery recovery = backups_.recover_data(damaged_path.transform(salvage_file));
  has_pending_recovery_ = true;
  const bool has_data = !is_database_blank(*recovery.database);
  if (access_mode_ == AccessMode::read_write && (damaged_path || has_data)) {
    report_error_({.kind = damaged_path ? SaveError::Kind::corrupt : SaveError::Kind::missing,
                   .path = damaged_path.value_or(path_),
                   .lost_data = recovery.lost_data,
                   .snapshot_time = recovery.snapshot_time});
  }
  if (has_data) {
    queue_merge(std::move(recovery.database));
  }
}

void SaveFile::queue_merge(std::shared_ptr<Connection> source) {
  pending_writes_.insert(pending_writes_.begin(), [recovered = std::move(source)](Connection& target) {
    merge_database(target, *recovered, StringPriority::target);
  });
  memory_copy_.reset();
}

std::unique_ptr<Connection> SaveFile::copy_file_to_memory() {
  // A read-only outage is not retried, so a failure here is reported.
  const auto try_source = [&](const auto& load) -> std::unique_ptr<Connection> {
    try {
      return load();
    } catch (const std::exception& error) {
      outage_->is_corrupt |= is_corruption_error(error);
      if (access_mode_ == AccessMode::read_only && !is_corruption_error(error) && fs::exists(path_)) {
        handle_failure(error);
      }
      return nullptr;
    }
  };
  std::unique_ptr<Connection> copy;
  if (!outage_->is_corrupt) {
    copy = try_source([&] { return copy_to_memory(file_ ? file_.get() : open_for_reading(path_).get()); });
  }
  if (!copy && !has_pending_recovery_) {
    copy = try_source([&] {
      return backups_.recover_data(outage_->is_corrupt ? std::optional{salvage_file(path_)} : std::nullopt).database;
    });
  }
  // With nothing readable, the games stay playable on an empty database.
  return copy ? std::move(copy) : copy_to_memory(nullptr);
}

Connection& SaveFile::get_memory_copy() {
  if (!memory_copy_) {
    memory_copy_ = copy_file_to_memory();
    for (const Job& job : pending_writes_) {
      job(*memory_copy_);
    }
  }
  return *memory_copy_;
}

std::optional<Duration> SaveFile::get_maintenance_delay() const {
  if (outage_) {
    return outage_->is_permanent ? std::nullopt
                                 : std::optional{std::chrono::ceil<Duration>(outage_->retry_time - Clock::now())};
  }
  if (access_mode_ == AccessMode::read_only) {
    return std::nullopt;
  }
  return commits_since_checkpoint_ >= kCommitsPerCheckpoint ? kCheckpointIdleDelay : backups_.get_update_delay();
}

void SaveFile::flush_and_checkpoint() {
  commit_pending_writes();
  if (!outage_ && commits_since_checkpoint_ >= kCommitsPerCheckpoint) {
    checkpoint_log();
    // The first write after a checkpoint syncs the log's header. This write takes that cost instead of a move.
    file_->get_database().tryExec(std::format("PRAGMA application_id = {}", kApplicationId));
    record_file_time();
  }
}

void SaveFile::checkpoint_log() {
  commits_since_checkpoint_ = 0;
  file_->get_database().tryExec("PRAGMA wal_checkpoint(PASSIVE)");
  record_file_time();
}

}  // namespace brolly::storage
