#pragma once

// Copies rows between two connections for any table of the schema. Table and column names come from a schema that
// this program created, never from the file being read.

#include <string>
#include <vector>

#include "storage/connection.hpp"

namespace brolly::storage {

struct ColumnInfo {
  std::string name;
  bool is_text = false;
  bool is_nullable = false;
};

struct TableInfo {
  std::string name;
  std::vector<ColumnInfo> columns;
  /// The leading column of the table's b-tree: "rowid", or the first column of a WITHOUT ROWID table.
  std::string key;

  /// Such as "game, name, value".
  [[nodiscard]] std::string join_column_names() const;
};

[[nodiscard]] std::vector<TableInfo> list_tables(Connection& connection);

/// Inserts rows into one table, ignoring those whose key exists.
class RowInserter {
 public:
  /// `target_name` has the columns of `table`.
  RowInserter(Connection& target, const std::string& target_name, const TableInfo& table);

  /// Inserts the first columns of `row`. Returns false, and inserts nothing, if one has the wrong type.
  bool insert_row(Connection::Row& row);

 private:
  const TableInfo& table_;
  SQLite::Statement statement_;
};

}  // namespace brolly::storage
