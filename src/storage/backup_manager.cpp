#include "storage/backup_manager.hpp"

#include <algorithm>

#include "storage/database_file.hpp"
#include "storage/merge.hpp"

namespace brolly::storage {
namespace {

constexpr Duration kFirstSnapshotDelay = 15s;
constexpr Duration kSnapshotInterval = 5min;
constexpr Duration kPollInterval = 250ms;
/// Bounds the log's memory during autoplay. A player makes fewer writes in kSnapshotInterval.
constexpr std::size_t kMaxLogSize = 3000;

}  // namespace

BackupManager::BackupManager(std::filesystem::path database_path, std::filesystem::path directory_path)
    : database_path_(std::move(database_path)),
      directory_(std::move(directory_path)),
      is_log_complete_(directory_.is_up_to_date()),
      needs_snapshot_(!is_log_complete_),
      next_snapshot_time_(Clock::now() + kFirstSnapshotDelay) {}

void BackupManager::record_commit(std::span<const Job> jobs) {
  needs_snapshot_ = true;
  write_log_.append_range(jobs);
  while (write_log_.size() > kMaxLogSize && !snapshot_result_.valid()) {
    write_log_.pop_front();
    is_log_complete_ = false;
  }
}

void BackupManager::update_snapshot() {
  if (snapshot_result_.valid()) {
    if (snapshot_result_.wait_for(0s) == std::future_status::ready) {
      finish_snapshot();
    }
  } else if (needs_snapshot_ && Clock::now() >= next_snapshot_time_) {
    start_snapshot();
  }
}

std::optional<Duration> BackupManager::get_update_delay() const {
  if (snapshot_result_.valid()) {
    return kPollInterval;
  }
  return needs_snapshot_ ? std::optional{std::chrono::ceil<Duration>(next_snapshot_time_ - Clock::now())}
                         : std::nullopt;
}

void BackupManager::take_snapshot_now() {
  finish_snapshot();
  if (needs_snapshot_ || !directory_.is_up_to_date()) {
    start_snapshot();
    finish_snapshot();
    directory_.set_up_to_date(!needs_snapshot_);
  }
}

void BackupManager::start_snapshot() {
  next_snapshot_time_ = Clock::now() + kSnapshotInterval;
  included_write_count_ = write_log_.size();
  // The read transaction begins on this thread, so that the snapshot has exactly the writes logged so far.
  snapshot_result_ = std::async(std::launch::async, [this, source = open_read_transaction(database_path_)] {
    try {
      directory_.write_snapshot(*source);
      return true;
    } catch (const std::exception& error) {
      // Only a corrupt source is the save's problem. After any other failure the earlier snapshots remain.
      if (is_corruption_error(error)) {
        check_integrity(*source);
      }
      return false;
    }
  });
}

void BackupManager::finish_snapshot() {
  if (snapshot_result_.valid() && snapshot_result_.get()) {
    write_log_.erase(write_log_.begin(), write_log_.begin() + static_cast<std::ptrdiff_t>(included_write_count_));
    is_log_complete_ = true;
    needs_snapshot_ = !write_log_.empty();
  }
}

void BackupManager::wait_for_snapshot() {
  try {
    finish_snapshot();
  } catch (const SQLite::Exception&) {  // NOLINT(bugprone-empty-catch): the snapshot read the file being recovered
  }
}

BackupManager::Recovery BackupManager::recover_data(const std::optional<SalvagedData>& salvaged) {
  wait_for_snapshot();
  std::optional<BackupDirectory::Snapshot> snapshot = directory_.load_newest_snapshot();
  Recovery recovery{snapshot ? std::move(snapshot->database) : copy_to_memory(nullptr)};
  if (snapshot) {
    recovery.snapshot_time = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(snapshot->time));
  }
  for (const Job& job : write_log_) {
    job(*recovery.database);
  }
  if (salvaged) {
    merge_database(*recovery.database, *salvaged->database, StringPriority::source);
    recovery.lost_data = salvaged->lost_data;
  } else {
    recovery.lost_data = {DataKind::games,    DataKind::steps,   DataKind::records,
                          DataKind::counters, DataKind::strings, DataKind::daily_results};
  }
  if (snapshot && snapshot->is_latest && is_log_complete_) {
    recovery.lost_data.clear();
  }
  return recovery;
}

}  // namespace brolly::storage
