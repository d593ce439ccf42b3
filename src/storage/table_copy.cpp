#include "storage/table_copy.hpp"

#include <format>
#include <ranges>

#include "core/parsing.hpp"

namespace brolly::storage {

std::string TableInfo::join_column_names() const {
  return join(columns | std::views::transform(&ColumnInfo::name), ", ");
}

std::vector<TableInfo> list_tables(Connection& connection) {
  return connection.query_rows(
      "SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite_%'",
      [&](Connection::Row& table_row) {
        TableInfo table{table_row.getColumn(0).getString()};
        table.columns = connection.query_rows(
            "SELECT name, type = 'TEXT', NOT \"notnull\" AND pk = 0 FROM pragma_table_info(?) ORDER BY cid",
            [](Connection::Row& row) {
              return ColumnInfo{row.getColumn(0).getString(), row.getColumn(1).getInt() != 0,
                                row.getColumn(2).getInt() != 0};
            },
            table.name);
        table.key = table_row.getColumn(1).getInt() != 0 ? table.columns.front().name : "rowid";
        return table;
      });
}

RowInserter::RowInserter(Connection& target, const std::string& target_name, const TableInfo& table)
    : table_(table),
      statement_(target.get_database(), std::format("INSERT OR IGNORE INTO {} VALUES ({})", target_name,
                                                    join(std::views::repeat("?", table.columns.size()), ", "))) {}

bool RowInserter::insert_row(Connection::Row& row) {
  statement_.reset();
  for (int index = 0; const ColumnInfo& column : table_.columns) {
    const SQLite::Column value = row.getColumn(index++);
    if (value.isNull() && column.is_nullable) {
      statement_.bind(index);
    } else if (value.isText() && column.is_text) {
      statement_.bind(index, value.getString());
    } else if ((value.isInteger() || value.isFloat()) && !column.is_text) {
      statement_.bind(index, value.getInt64());
    } else {
      return false;
    }
  }
  statement_.exec();
  return true;
}

}  // namespace brolly::storage
