#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "storage/connection.hpp"

namespace brolly::storage {

/// The directory of verified snapshots, latest.db, daily.db and weekly.db, and of two empty marker files.
class BackupDirectory {
 public:
  struct Snapshot {
    /// In memory.
    std::unique_ptr<Connection> database;
    std::filesystem::file_time_type time;
    bool is_latest = false;
  };

  explicit BackupDirectory(std::filesystem::path path) : path_(std::move(path)) {}

  /// Replaces latest.db, and daily.db and weekly.db if they are older than their periods. Throws on failure.
  void write_snapshot(Connection& source) const;

  /// Returns the newest snapshot that passes the integrity check. Throws errors for which is_transient_error is true.
  [[nodiscard]] std::optional<Snapshot> load_newest_snapshot() const;

  [[nodiscard]] bool has_any_snapshot() const;
  [[nodiscard]] bool has_snapshot_after(std::filesystem::file_time_type time) const;

  /// Whether latest.db has every commit, as it does after a clean exit.
  [[nodiscard]] bool is_up_to_date() const;
  void set_up_to_date(bool is_up_to_date) const;

  /// The database file's modification time after the last write by any process of this program. Another time means
  /// that the file was overwritten, and that its write-ahead log may belong to other contents.
  [[nodiscard]] std::optional<std::filesystem::file_time_type> get_database_time() const;
  void set_database_time(std::filesystem::file_time_type time) const;

  /// The snapshot that a reset takes first.
  [[nodiscard]] std::filesystem::path get_reset_snapshot_path() const { return path_ / "before-reset.db"; }

 private:
  void create_marker(const char* name) const;

  std::filesystem::path path_;
};

}  // namespace brolly::storage
