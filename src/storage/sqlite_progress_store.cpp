#include "storage/sqlite_progress_store.hpp"

#include "storage/connection.hpp"
#include "storage/store.hpp"

namespace brolly::storage {

ProgressData load_progress(Connection& connection, const std::string& game_id,
                           std::span<const std::string> string_keys) {
  ProgressData data;
  data.counters = connection.query_rows(
      "SELECT name, min(CAST(value AS INTEGER), ?) FROM counters WHERE game = ?",
      [](Connection::Row& row) { return std::pair{row.getColumn(0).getString(), row.getColumn(1).getInt64()}; },
      kMaxCounterValue, game_id);
  for (const std::string& key : string_keys) {
    if (auto text = connection.query_first_row(
            "SELECT text FROM notes WHERE game = ? AND name = ?",
            [](Connection::Row& row) { return row.getColumn(0).getString(); }, game_id, key)) {
      data.strings.emplace_back(key, std::move(*text));
    }
  }
  return data;
}

std::map<std::string, std::string> load_strings(Connection& connection, const std::string& game_id,
                                                const std::string& key_prefix) {
  const auto rows = connection.query_rows(
      "SELECT name, text FROM notes WHERE game = ?1 AND name >= ?2 AND name < ?2 || char(0x10ffff)",
      [](Connection::Row& row) { return std::pair{row.getColumn(0).getString(), row.getColumn(1).getString()}; },
      game_id, key_prefix);
  return {rows.begin(), rows.end()};
}

void SqliteProgressStore::merge_loaded_data(const ProgressData& data) {
  for (const auto& [key, value] : data.counters) {
    ProgressStore::update_counter_max(key, value);
  }
  for (const auto& [key, text] : data.strings) {
    ProgressStore::set_string(key, text);
  }
}

void SqliteProgressStore::increment_counter(const std::string& key, std::int64_t amount) {
  if (amount == 0) {
    return;
  }
  ProgressStore::increment_counter(key, amount);
  store_.write([game_id = game_id_, key, amount](Connection& connection) {
    connection.execute_sql(
        "INSERT INTO counters VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = value + excluded.value", game_id, key,
        amount);
  });
}

void SqliteProgressStore::update_counter_max(const std::string& key, std::int64_t value) {
  if (value <= get_counter(key)) {
    return;
  }
  ProgressStore::update_counter_max(key, value);
  store_.write([game_id = game_id_, key, value](Connection& connection) {
    connection.execute_sql(
        "INSERT INTO counters VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = max(value, excluded.value)", game_id,
        key, value);
  });
}

void SqliteProgressStore::set_string(const std::string& key, const std::string& text) {
  ProgressStore::set_string(key, text);
  store_.write(
      [game_id = game_id_, key, text](Connection& connection) {
        connection.execute_sql("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", game_id, key, text);
      },
      WriteKind::bookkeeping);
}

}  // namespace brolly::storage
