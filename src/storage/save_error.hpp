#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace brolly::storage {

/// A group of tables, as it is named to the player.
enum class DataKind : std::uint8_t { games, steps, records, counters, strings, daily_results };

/// A failure of the save file that must be reported to the player.
struct SaveError {
  enum class Kind : std::uint8_t {
    write_failed,
    unsupported_version,
    // After these three, the data has been recovered into the save file.
    corrupt,
    /// The file was missing or empty at start-up, and a snapshot had data.
    missing,
    /// The open file was deleted, moved or replaced.
    replaced,
  };

  Kind kind{};
  /// For Kind::corrupt, the path to which the file was moved.
  std::filesystem::path path;
  std::string cause;
  /// Changes to this data after `snapshot_time` could not be read. Empty if nothing is missing.
  std::set<DataKind> lost_data;
  /// Empty if there was no valid snapshot.
  std::optional<std::chrono::sys_seconds> snapshot_time;
};

}  // namespace brolly::storage
