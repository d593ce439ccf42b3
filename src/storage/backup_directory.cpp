#include "storage/backup_directory.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "storage/database_file.hpp"

namespace brolly::storage {
namespace {

namespace fs = std::filesystem;

struct Rotation {
  const char* file_name;
  std::chrono::days period;
};

/// The newest first.
constexpr std::array kRotations{Rotation{"latest.db", std::chrono::days{0}}, Rotation{"daily.db", std::chrono::days{1}},
                                Rotation{"weekly.db", std::chrono::days{7}}};
constexpr const char* kUpToDateMarker = "up-to-date";
constexpr const char* kDatabaseTimeMarker = "database-time";

std::optional<fs::file_time_type> find_write_time(const fs::path& path) {
  std::error_code error;
  const fs::file_time_type time = fs::last_write_time(path, error);
  return error ? std::nullopt : std::optional{time};
}

}  // namespace

void BackupDirectory::write_snapshot(Connection& source) const {
  fs::create_directories(path_);
  for (const auto& [file_name, period] : kRotations) {
    const auto time = find_write_time(path_ / file_name);
    // The age is negative after the clock was set back.
    if (!time || std::chrono::abs(fs::file_time_type::clock::now() - *time) >= period) {
      write_verified_copy(source, path_ / file_name);
      // The kernel's own timestamps lag the clock by up to a tick, which would misorder this and quarantine_file.
      fs::last_write_time(path_ / file_name, fs::file_time_type::clock::now());
    }
  }
}

std::optional<BackupDirectory::Snapshot> BackupDirectory::load_newest_snapshot() const {
  for (const Rotation& rotation : kRotations) {
    const fs::path path = path_ / rotation.file_name;
    try {
      if (const auto time = find_write_time(path); time && fs::file_size(path) > 0) {
        auto database = copy_to_memory(open_without_log(path).get());
        check_integrity(*database);
        return Snapshot{std::move(database), *time, &rotation == kRotations.data()};
      }
    } catch (const std::exception& error) {
      if (is_transient_error(error)) {
        throw;
      }
    }
  }
  return std::nullopt;
}

bool BackupDirectory::has_any_snapshot() const {
  return std::ranges::any_of(
      kRotations, [&](const Rotation& rotation) { return find_write_time(path_ / rotation.file_name).has_value(); });
}

bool BackupDirectory::has_snapshot_after(fs::file_time_type time) const {
  return find_write_time(path_ / kRotations.front().file_name) > time;
}

bool BackupDirectory::is_up_to_date() const {
  return find_write_time(path_ / kUpToDateMarker) && find_write_time(path_ / kRotations.front().file_name);
}

void BackupDirectory::set_up_to_date(bool is_up_to_date) const {
  std::error_code ignored;
  is_up_to_date ? create_marker(kUpToDateMarker) : static_cast<void>(fs::remove(path_ / kUpToDateMarker, ignored));
}

std::optional<fs::file_time_type> BackupDirectory::get_database_time() const {
  return find_write_time(path_ / kDatabaseTimeMarker);
}

void BackupDirectory::set_database_time(fs::file_time_type time) const {
  create_marker(kDatabaseTimeMarker);
  std::error_code ignored;
  fs::last_write_time(path_ / kDatabaseTimeMarker, time, ignored);
}

void BackupDirectory::create_marker(const char* name) const {
  std::error_code ignored;
  fs::create_directories(path_, ignored);
  const std::ofstream marker{path_ / name, std::ios::app};
}

}  // namespace brolly::storage
