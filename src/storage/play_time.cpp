#include "storage/play_time.hpp"

#include <cstdint>
#include <utility>

#include "storage/connection.hpp"

namespace brolly::storage {

void add_play_time(Connection& connection, const PlaySession& session, std::chrono::milliseconds duration) {
  const std::string counter_key = "play_ms/" + session.mode_id;
  connection.execute_sql(
      "INSERT INTO play_sessions VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET ms = ms + excluded.ms", session.id,
      session.game_id, counter_key, duration.count());
  connection.execute_sql(
      "INSERT INTO counters VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = value + excluded.value", session.game_id,
      counter_key, duration.count());
}

PlayTimes load_play_times(Connection& connection, const std::string& game_id) {
  // The limit keeps a sum of any stored values from overflowing.
  constexpr std::int64_t kMaxMilliseconds = std::int64_t{1} << 48;
  const auto rows = connection.query_rows(
      "SELECT replace(name, 'play_ms/', ''), min(value, ?) FROM counters"
      " WHERE game = ? AND name GLOB 'play_ms/*' AND value > 0",
      [](Connection::Row& row) {
        return std::pair{row.getColumn(0).getString(), std::chrono::milliseconds{row.getColumn(1).getInt64()}};
      },
      kMaxMilliseconds, game_id);
  return {rows.begin(), rows.end()};
}

}  // namespace brolly::storage
