#include "storage/transfer.hpp"

#include <sqlite3.h>

#include <format>
#include <stdexcept>

#include "storage/database_file.hpp"
#include "storage/merge.hpp"
#include "storage/salvage.hpp"
#include "storage/save_file.hpp"
#include "storage/schema.hpp"

namespace brolly::storage {
namespace {

namespace fs = std::filesystem;

template <typename Function>
std::expected<std::invoke_result_t<Function>, std::string> catch_error(const std::string& operation,
                                                                       Function function) {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Function>>) {
      function();
      return {};
    } else {
      return function();
    }
  } catch (const fs::filesystem_error& error) {
    return std::unexpected{std::format("cannot {}: {}", operation, error.code().message())};
  } catch (const std::exception& error) {
    return std::unexpected{std::format("cannot {}: {}", operation, error.what())};
  }
}

void check_writable(SaveFile& file) {
  file.flush_writes();
  if (const auto cause = file.get_outage_cause()) {
    throw std::runtime_error(std::format("{} cannot be written: {}", file.get_path().string(), *cause));
  }
}

/// Reading it through SaveFile::read recovers a corrupt save first.
std::unique_ptr<Connection> copy_save_to_memory(SaveFile& file) {
  std::unique_ptr<Connection> copy;
  file.read([&](Connection& connection) {
    copy = copy_to_memory(&connection);
    check_integrity(*copy);
  });
  return copy;
}

/// Throws unless every row of the file is valid.
std::shared_ptr<Connection> load_import(const fs::path& path) {
  if (const std::uintmax_t size = fs::file_size(path); size > kMaxImportBytes) {
    throw std::runtime_error(std::format("it has {} bytes, and the limit is {}", size, kMaxImportBytes));
  }
  try {
    const auto source = open_for_reading(resolve_symlinks(fs::absolute(path)));
    source->execute_sql("PRAGMA trusted_schema = OFF");
    // A view in place of a table could run a query that never ends.
    if (read_schema_version(*source) == 0 ||
        source->query_int("SELECT count(*) FROM sqlite_schema WHERE type = 'view' OR name = 'first_tries'") != 1) {
      throw SQLite::Exception{"", SQLITE_NOTADB};
    }
    check_integrity(*source);
    if (SalvagedData data = salvage_rows(*source); data.lost_data.empty()) {
      return std::move(data.database);
    }
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_NOTADB) {
      throw std::runtime_error("it is not a Brolly Arcade save");
    }
    if (!is_corruption_error(error)) {
      throw;
    }
  }
  throw std::runtime_error("it is damaged");
}

std::int64_t merge_import(Connection& target, Connection& source) {
  return merge_database(target, source, StringPriority::target);
}

/// Also reopens each daily attempt that the reset ended, unless that challenge has been played since.
std::int64_t merge_reset_snapshot(Connection& target, Connection& snapshot) {
  SQLite::Statement attempt{
      snapshot.get_database(),
      "SELECT game_id, t.game, slot FROM first_tries t JOIN games ON id = game_id WHERE NOT t.over"};
  while (attempt.executeStep()) {
    target.execute_sql(
        "UPDATE first_tries SET over = 0 WHERE game_id = ?"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE game = ? AND slot = ? AND begun)",
        attempt.getColumn(0).getInt64(), attempt.getColumn(1).getString(), attempt.getColumn(2).getString());
  }
  return merge_import(target, snapshot);
}

using MergeFunction = std::int64_t (*)(Connection& target, Connection& source);

std::int64_t merge_into_save(SaveFile& file, const std::shared_ptr<Connection>& source, MergeFunction merge) {
  check_writable(file);
  const auto game_count = std::make_shared<std::int64_t>();
  file.write([=](Connection& target) { *game_count = merge(target, *source); }, WriteKind::progress);
  check_writable(file);
  return *game_count;
}

void delete_progress(Connection& connection, const std::optional<std::string>& game_id, const std::string& settings_id,
                     Date today) {
  for (const char* sql :
       {"DELETE FROM history WHERE game_id IN (SELECT id FROM games WHERE game = coalesce(?, game))",
        "DELETE FROM games WHERE game = coalesce(?, game)", "DELETE FROM records WHERE game = coalesce(?, game)",
        "DELETE FROM counters WHERE game = coalesce(?, game)",
        "DELETE FROM play_sessions WHERE game = coalesce(?, game)",
        "UPDATE first_tries SET over = 1 WHERE game = coalesce(?, game)",
        "DELETE FROM set_aside WHERE game = coalesce(?, game)", "DELETE FROM visits WHERE ? ISNULL"}) {
    connection.execute_sql(sql, game_id);
  }
  connection.execute_sql("DELETE FROM first_tries WHERE game = coalesce(?, game) AND day != ?", game_id,
                         today.time_since_epoch().count());
  connection.execute_sql("DELETE FROM notes WHERE game = coalesce(?, game) AND game != ?", game_id, settings_id);
}

}  // namespace

bool flush_progress(SaveFile& file) {
  file.flush_writes();
  return !file.has_unsaved_progress();
}

std::optional<std::string> flush_and_get_error(SaveFile& file) {
  if (flush_progress(file)) {
    return std::nullopt;
  }
  return std::format("cannot write {}: {}", file.get_path().string(),
                     file.get_outage_cause().value_or("unknown cause"));
}

fs::path get_save_path(SaveFile& file) { return file.get_path(); }

std::expected<std::int64_t, std::string> export_save(SaveFile& file, const fs::path& path) {
  return catch_error("export to " + path.string(), [&] {
    std::error_code ignored;
    if (fs::equivalent(path, file.get_path(), ignored)) {
      throw std::runtime_error("it is the save itself");
    }
    if (fs::exists(path) && !fs::is_regular_file(path)) {
      throw std::runtime_error("it is not a regular file");
    }
    const auto copy = copy_save_to_memory(file);
    // Without a running game there are no unsaved moves, and the copy of an unreadable save is not the progress.
    const std::string cause = file.get_outage_cause().value_or("");
    if (file.get_access_mode() == AccessMode::read_only && !cause.empty() &&
        (!file.is_saving() || is_database_blank(*copy))) {
      throw std::runtime_error(std::format("{} cannot be read: {}", file.get_path().string(), cause));
    }
    write_verified_copy(*copy, resolve_symlinks(path));
    return *copy->query_int("SELECT count(*) FROM games WHERE begun");
  });
}

std::expected<std::int64_t, std::string> import_save(SaveFile& file, const fs::path& path) {
  return catch_error("import " + path.string(), [&] { return merge_into_save(file, load_import(path), merge_import); });
}

std::expected<void, std::string> reset_progress(SaveFile& file, const std::optional<std::string>& game_id,
                                                const std::string& settings_id, Date today) {
  return catch_error("reset", [&] {
    check_writable(file);
    const fs::path snapshot_path = file.get_backup_directory().get_reset_snapshot_path();
    const auto snapshot = copy_save_to_memory(file);
    // A second reset must not overwrite what the first one deleted.
    if (fs::exists(snapshot_path)) {
      merge_reset_snapshot(*snapshot, *salvage_rows(*open_without_log(snapshot_path)).database);
    }
    fs::create_directories(snapshot_path.parent_path());
    write_verified_copy(*snapshot, snapshot_path);
    file.write([=](Connection& connection) { delete_progress(connection, game_id, settings_id, today); },
               WriteKind::bookkeeping);
    // Otherwise a recovery would bring the deleted rows back.
    file.take_snapshot();
  });
}

bool can_undo_reset(SaveFile& file) {
  std::error_code ignored;
  return fs::exists(file.get_backup_directory().get_reset_snapshot_path(), ignored);
}

std::expected<void, std::string> undo_reset(SaveFile& file) {
  return catch_error("undo the reset", [&] {
    const fs::path snapshot_path = file.get_backup_directory().get_reset_snapshot_path();
    merge_into_save(file, load_import(snapshot_path), merge_reset_snapshot);
    file.take_snapshot();
    fs::remove(snapshot_path);
  });
}

}  // namespace brolly::storage
