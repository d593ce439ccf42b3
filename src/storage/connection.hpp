#pragma once

#include <cstdint>
// SQLiteCpp 3.2 uses uint32_t without including <cstdint>, which must therefore come first.
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace brolly::storage {

/// A database connection that caches prepared statements. `sql` must be a string literal, and `parameters` are always
/// bound, never formatted into it.
class Connection {
 public:
  using Row = SQLite::Statement;

  Connection(const std::string& name, int flags, int busy_timeout_ms = 0) : database_(name, flags, busy_timeout_ms) {}

  [[nodiscard]] SQLite::Database& get_database() { return database_; }

  /// Returns `read_row(row)` for each row of the result.
  template <typename ReadRow>
  auto query_rows(const char* sql, ReadRow read_row, const auto&... parameters) {
    Row& statement = statements_.try_emplace(sql, database_, sql).first->second;
    statement.tryReset();
    [[maybe_unused]] int index = 0;
    (bind_parameter(statement, ++index, parameters), ...);
    std::vector<std::invoke_result_t<ReadRow, Row&>> results;
    while (statement.executeStep()) {
      results.push_back(read_row(statement));
    }
    return results;
  }

  auto query_first_row(const char* sql, auto read_row, const auto&... parameters) {
    auto rows = query_rows(sql, read_row, parameters...);
    return rows.empty() ? std::nullopt : std::optional{std::move(rows.front())};
  }

  std::optional<std::int64_t> query_int(const char* sql, const auto&... parameters) {
    return query_first_row(sql, [](Row& row) { return row.getColumn(0).getInt64(); }, parameters...);
  }

  void execute_sql(const char* sql, const auto&... parameters) { query_int(sql, parameters...); }

 private:
  template <typename Value>
  static void bind_parameter(Row& statement, int index, const Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      statement.bind(index, static_cast<std::int64_t>(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
      statement.bind(index, value);
    } else if (value) {
      bind_parameter(statement, index, *value);
    } else {
      statement.bind(index);
    }
  }

  SQLite::Database database_;
  std::map<const char*, Row> statements_;
};

}  // namespace brolly::storage
