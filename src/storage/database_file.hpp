#pragma once

// Opens, copies and moves a database together with its -wal and -shm files. These functions throw on failure.

#include <exception>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "storage/connection.hpp"

namespace brolly::storage {

inline constexpr std::string_view kSaveFileName = "brolly.db";
inline constexpr int kReadBusyTimeoutMs = 500;
/// A write waits only briefly for another process's lock, because it delays the reads queued behind it.
inline constexpr int kWriteBusyTimeoutMs = 10;

/// Follows symbolic links, also to a missing file. SQLite keeps -wal and -shm beside the target.
[[nodiscard]] std::filesystem::path resolve_symlinks(std::filesystem::path path);

/// Creates the file if it is missing, and migrates it to the current schema.
[[nodiscard]] std::unique_ptr<Connection> open_for_writing(const std::filesystem::path& path);

/// Writes nothing beside the file, so it works on a full disk and in a read-only directory.
[[nodiscard]] std::unique_ptr<Connection> open_for_reading(const std::filesystem::path& path);

/// As open_for_reading, but ignores the write-ahead log.
[[nodiscard]] std::unique_ptr<Connection> open_without_log(const std::filesystem::path& path);

/// As open_for_reading, but ignores a write-ahead log with which the schema is unreadable.
[[nodiscard]] std::unique_ptr<Connection> open_for_salvage(const std::filesystem::path& path);

/// Returns a connection whose read transaction has begun, so that it sees no later commit.
[[nodiscard]] std::unique_ptr<Connection> open_read_transaction(const std::filesystem::path& path);

/// Returns an in-memory copy of `source` in the current schema, or an empty database if `source` is null.
[[nodiscard]] std::unique_ptr<Connection> copy_to_memory(Connection* source);

/// Writes `source` to one self-contained file, and replaces `path` with it only once it has passed check_integrity.
void write_verified_copy(Connection& source, const std::filesystem::path& path);

/// Throws SQLITE_CORRUPT unless every page and index is consistent.
void check_integrity(Connection& connection);

[[nodiscard]] bool has_write_ahead_log(const std::filesystem::path& path);

/// Whether the connection's path now names another file or none.
[[nodiscard]] bool has_file_moved(Connection& connection);

/// Closes a connection whose file has moved, so that its log is not applied to the next file at that path.
void close_moved_file(std::unique_ptr<Connection> connection);

/// Closes `connection`, if it is not null, and leaves its files as they are.
void close_without_checkpoint(std::unique_ptr<Connection> connection);

/// Renames the files to PATH.damaged-N with the next unused N, and sets the modification time to now.
void quarantine_file(const std::filesystem::path& path);

/// Returns the last file that quarantine_file made of `path`.
[[nodiscard]] std::optional<std::filesystem::path> find_quarantined_file(const std::filesystem::path& path);

[[nodiscard]] bool is_corruption_error(const std::exception& error);
[[nodiscard]] bool is_busy_error(const std::exception& error);
/// Whether the same operation may succeed later.
[[nodiscard]] bool is_transient_error(const std::exception& error);

}  // namespace brolly::storage
