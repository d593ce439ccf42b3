#include "storage/database_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <array>
#include <format>

#include "storage/file_replacement.hpp"
#include "storage/schema.hpp"

namespace brolly::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::array kSidecarSuffixes{"-wal", "-shm"};

int get_primary_error_code(const std::exception& error) {
  const auto* sqlite_error = dynamic_cast<const SQLite::Exception*>(&error);
  return sqlite_error == nullptr ? SQLITE_ERROR : sqlite_error->getErrorCode() & 0xff;
}

fs::path append_suffix(fs::path path, std::string_view suffix) { return path += suffix; }

fs::path get_quarantine_path(const fs::path& path, int number) {
  return append_suffix(path, std::format(".damaged-{}", number));
}

int count_quarantined_files(const fs::path& path) {
  int count = 0;
  while (fs::exists(get_quarantine_path(path, count + 1))) {
    ++count;
  }
  return count;
}

/// SQLite creates -wal and -shm with the database's permissions, so they stay read-only after the database was.
void copy_write_permission_to_sidecars(const fs::path& path) {
  std::error_code ignored;
  if (fs::exists(path) && (fs::status(path).permissions() & fs::perms::owner_write) != fs::perms::none) {
    for (const char* suffix : kSidecarSuffixes) {
      fs::permissions(append_suffix(path, suffix), fs::perms::owner_write, fs::perm_options::add, ignored);
    }
  }
}

enum class JournalMode : std::uint8_t { write_ahead_log, rollback };

void configure_for_writing(Connection& connection, JournalMode journal_mode) {
  SQLite::Database& database = connection.get_database();
  if (journal_mode == JournalMode::rollback) {
    // Only exclusive locking can read a WAL database without shared memory.
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
  }
  const int version = read_schema_version(connection);
  // SQLite silently opens a write-protected file as read-only.
  if (sqlite3_db_readonly(database.getHandle(), "main") == 1) {
    throw SQLite::Exception{"the file is read-only", SQLITE_READONLY};
  }
  if (version == 0) {
    // An empty database has no data to protect, so the first frame need not wait for an fsync.
    database.exec("PRAGMA synchronous = OFF");
  }
  database.exec(journal_mode == JournalMode::rollback ? "PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL"
                                                      : "PRAGMA journal_mode = WAL");
  // This read also maps the shared memory, or releases the exclusive lock.
  if (read_schema_version(connection) < get_schema_version()) {
    migrate_schema(connection);
  }
  // In WAL mode, NORMAL may lose the last commits in a power failure, but cannot corrupt the file.
  const bool is_wal = database.execAndGet("PRAGMA journal_mode").getString() == "wal";
  database.exec(is_wal ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
  database.exec("PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -512; PRAGMA temp_store = MEMORY");
}

std::unique_ptr<Connection> open_with_journal_mode(const fs::path& path, JournalMode journal_mode) {
  auto connection =
      std::make_unique<Connection>(path.string(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, kWriteBusyTimeoutMs);
  try {
    configure_for_writing(*connection, journal_mode);
  } catch (const std::exception&) {
    close_without_checkpoint(std::move(connection));
    throw;
  }
  return connection;
}

std::unique_ptr<Connection> open_read_only_uri(const fs::path& path, std::string_view parameters) {
  std::string uri = "file:";
  for (const char byte : path.string()) {
    uri += std::format("%{:02x}", static_cast<unsigned char>(byte));
  }
  return std::make_unique<Connection>(std::format("{}?{}", uri, parameters), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI,
                                      kReadBusyTimeoutMs);
}

void copy_pages(Connection& source, Connection& target) {
  // SQLiteCpp returns SQLITE_BUSY instead of throwing it.
  if (const int result = SQLite::Backup{target.get_database(), source.get_database()}.executeStep();
      result != SQLITE_DONE) {
    throw SQLite::Exception{sqlite3_errstr(result), result};
  }
}

}  // namespace

fs::path resolve_symlinks(fs::path path) {
  constexpr int kMaxLinkCount = 40;
  std::error_code ignored;
  for (int count = 0; count < kMaxLinkCount && fs::is_symlink(path, ignored); ++count) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

std::unique_ptr<Connection> open_for_writing(const fs::path& path) {
  fs::create_directories(path.parent_path());
  copy_write_permission_to_sidecars(path);
  try {
    return open_with_journal_mode(path, JournalMode::write_ahead_log);
  } catch (const SQLite::Exception& error) {
    const int code = error.getExtendedErrorCode();
    if (code != SQLITE_IOERR_SHMOPEN && code != SQLITE_IOERR_SHMMAP && error.getErrorCode() != SQLITE_CANTOPEN) {
      throw;
    }
  }
  // The file system has no shared memory, as with some network and FUSE mounts.
  return open_with_journal_mode(path, JournalMode::rollback);
}

std::unique_ptr<Connection> open_for_reading(const fs::path& path) {
  if (has_write_ahead_log(path)) {
    return open_read_only_uri(path, fs::exists(append_suffix(path, "-shm")) ? "readonly_shm=1" : "");
  }
  // A rollback journal belongs to a write in progress, whose lock must be respected.
  return fs::exists(append_suffix(path, "-journal")) ? open_read_only_uri(path, "") : open_without_log(path);
}

std::unique_ptr<Connection> open_without_log(const fs::path& path) { return open_read_only_uri(path, "immutable=1"); }

std::unique_ptr<Connection> open_for_salvage(const fs::path& path) {
  try {
    auto connection = open_for_reading(path);
    connection->execute_sql("PRAGMA writable_schema = ON");
    read_schema_version(*connection);
    return connection;
  } catch (const SQLite::Exception& error) {
    if (is_transient_error(error)) {
      throw;
    }
    return open_without_log(path);
  }
}

std::unique_ptr<Connection> open_read_transaction(const fs::path& path) {
  auto connection = open_read_only_uri(path, "");
  connection->execute_sql("BEGIN");
  read_schema_version(*connection);
  return connection;
}

std::unique_ptr<Connection> copy_to_memory(Connection* source) {
  auto copy = std::make_unique<Connection>(":memory:", SQLITE_OPEN_READWRITE);
  copy->execute_sql("PRAGMA temp_store = MEMORY");
  if (source != nullptr) {
    copy_pages(*source, *copy);
  }
  migrate_schema(*copy);
  return copy;
}

void write_verified_copy(Connection& source, const fs::path& path) {
  const fs::path temporary_path = append_suffix(path, ".brolly-tmp");
  try {
    fs::remove(temporary_path);
    {
      Connection copy{fs::absolute(temporary_path).string(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
      copy.get_database().exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA cache_size = -512");
      copy_pages(source, copy);
    }
    check_integrity(*open_without_log(temporary_path));
    replace_file(temporary_path, path);
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove(temporary_path, ignored);
    throw;
  }
}

void check_integrity(Connection& connection) {
  const auto result = connection.query_first_row("PRAGMA integrity_check(1)",
                                                 [](Connection::Row& row) { return row.getColumn(0).getString(); });
  if (result != "ok") {
    throw SQLite::Exception{"the integrity check failed: " + result.value_or(""), SQLITE_CORRUPT};
  }
}

bool has_write_ahead_log(const fs::path& path) {
  // A log with only its header has no data, and SQLite 3.40 retries for 10 s to read one with readonly_shm.
  constexpr std::uintmax_t kHeaderSize = 32;
  std::error_code error;
  return fs::file_size(append_suffix(path, "-wal"), error) > kHeaderSize && !error;
}

bool has_file_moved(Connection& connection) {
  int has_moved = 0;
  sqlite3_file_control(connection.get_database().getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved != 0;
}

void close_moved_file(std::unique_ptr<Connection> connection) {
  const fs::path path = connection->get_database().getFilename();
  // This completes the moved file and empties its log. A log at `path` that is not empty then belongs to another file.
  connection->get_database().tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
  connection.reset();
  if (!has_write_ahead_log(path)) {
    for (const char* suffix : kSidecarSuffixes) {
      std::error_code ignored;
      fs::remove(append_suffix(path, suffix), ignored);
    }
  }
}

void close_without_checkpoint(std::unique_ptr<Connection> connection) {
  // With an empty log there is nothing to checkpoint, and a normal close removes the -wal and -shm files.
  if (connection && has_write_ahead_log(connection->get_database().getFilename())) {
    sqlite3_db_config(connection->get_database().getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  }
}

void quarantine_file(const fs::path& path) {
  const fs::path destination = get_quarantine_path(path, count_quarantined_files(path) + 1);
  replace_file(path, destination);
  std::error_code ignored;
  for (const char* suffix : {"-wal", "-shm", "-journal"}) {
    fs::rename(append_suffix(path, suffix), append_suffix(destination, suffix), ignored);
  }
  fs::last_write_time(destination, fs::file_time_type::clock::now(), ignored);
}

std::optional<fs::path> find_quarantined_file(const fs::path& path) {
  const int count = count_quarantined_files(path);
  return count > 0 ? std::optional{get_quarantine_path(path, count)} : std::nullopt;
}

bool is_corruption_error(const std::exception& error) {
  const int code = get_primary_error_code(error);
  return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

bool is_busy_error(const std::exception& error) { return get_primary_error_code(error) == SQLITE_BUSY; }

bool is_transient_error(const std::exception& error) {
  const int code = get_primary_error_code(error);
  return code == SQLITE_IOERR || code == SQLITE_BUSY || code == SQLITE_FULL || code == SQLITE_NOMEM;
}

}  // namespace brolly::storage
