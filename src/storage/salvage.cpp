#include "storage/salvage.hpp"

#include <format>
#include <map>

#include "storage/database_file.hpp"
#include "storage/schema.hpp"
#include "storage/table_copy.hpp"

namespace brolly::storage {
namespace {

DataKind get_data_kind(const std::string& table_name) {
  const std::map<std::string, DataKind> kinds{{"history", DataKind::steps},
                                              {"play_sessions", DataKind::counters},
                                              {"records", DataKind::records},
                                              {"counters", DataKind::counters},
                                              {"notes", DataKind::strings},
                                              {"visits", DataKind::daily_results},
                                              {"first_tries", DataKind::daily_results}};
  return kinds.contains(table_name) ? kinds.at(table_name) : DataKind::games;
}

/// Copies one table by scanning its b-tree from both sides of each corrupt page.
class TableSalvager {
 public:
  TableSalvager(Connection& source, Connection& target, const TableInfo& table)
      : source_(source), table_(table), inserter_(target, table.name, table) {}

  /// Returns whether every row was copied.
  bool copy_rows() {
    constexpr std::int64_t kMaxGap = std::int64_t{1} << 62;
    bool has_reached_end = scan_rows(std::format("ORDER BY {}", table_.key));
    // The gap doubles until a seek lands after the corrupt page.
    for (std::int64_t gap = 1; !has_reached_end && gap < kMaxGap && last_key_ < kMaxGap;) {
      const std::int64_t key = last_key_ + gap;
      has_reached_end = scan_rows(std::format("WHERE {0} >= {1} ORDER BY {0}", table_.key, key));
      if (has_reached_end || last_key_ >= key) {
        scan_rows(std::format("WHERE {0} < {1} ORDER BY {0} DESC", table_.key, key));
      }
      gap = last_key_ >= key ? 1 : 2 * gap;
    }
    if (!has_reached_end) {
      scan_rows(std::format("ORDER BY {} DESC", table_.key));
    }
    return !has_lost_rows_;
  }

 private:
  /// Returns false if the scan stopped at a corrupt page.
  bool scan_rows(const std::string& clauses) {
    try {
      SQLite::Statement row{source_.get_database(),
                            std::format("SELECT {}, {} FROM {} NOT INDEXED {}", table_.join_column_names(), table_.key,
                                        table_.name, clauses)};
      while (row.executeStep()) {
        has_lost_rows_ |= !inserter_.insert_row(row);
        if (const SQLite::Column key = row.getColumn(row.getColumnCount() - 1); key.isInteger()) {
          last_key_ = std::max(last_key_, key.getInt64());
        }
      }
      return true;
    } catch (const SQLite::Exception& error) {
      if (is_transient_error(error)) {
        throw;
      }
      has_lost_rows_ = true;
      return false;
    }
  }

  Connection& source_;
  const TableInfo& table_;
  RowInserter inserter_;
  /// The greatest integer key read so far.
  std::int64_t last_key_ = 0;
  bool has_lost_rows_ = false;
};

/// Returns the current version if the header is unreadable, in which case no row will be readable either.
int find_schema_version(Connection& source) {
  try {
    const int version = read_schema_version(source);
    return version > 0 ? version : get_schema_version();
  } catch (const SQLite::Exception& error) {
    if (is_transient_error(error)) {
      throw;
    }
    return get_schema_version();
  }
}

}  // namespace

SalvagedData salvage_rows(Connection& source) {
  // With this, SQLite reads a file that is shorter than its header says.
  source.get_database().tryExec("PRAGMA writable_schema = ON");
  Connection rows{":memory:", SQLite::OPEN_READWRITE};
  migrate_schema(rows, find_schema_version(source));
  SalvagedData result;
  rows.execute_sql("BEGIN");
  for (const TableInfo& table : list_tables(rows)) {
    if (!TableSalvager{source, rows, table}.copy_rows()) {
      result.lost_data.insert(get_data_kind(table.name));
    }
  }
  rows.execute_sql("COMMIT");
  result.database = copy_to_memory(&rows);
  return result;
}

}  // namespace brolly::storage
