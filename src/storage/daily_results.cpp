#include "storage/daily_results.hpp"

#include <algorithm>

#include "storage/connection.hpp"

namespace brolly::storage {
namespace {

std::int64_t get_day_number(Date date) { return date.time_since_epoch().count(); }

}  // namespace

std::vector<DailyResult> load_daily_results(Connection& connection, Date first_date, Date last_date) {
  return connection.query_rows(
      "SELECT day, t.game, game_id, t.score, t.over, iif(json_valid(state), json_type(state, '$.won') = 'true', 0)"
      " FROM first_tries t LEFT JOIN games ON id = game_id AND NOT t.over WHERE day BETWEEN ? AND ?",
      [](Connection::Row& row) {
        return DailyResult{Date{std::chrono::days{row.getColumn(0).getInt64()}},
                           row.getColumn(1).getString(),
                           SavedGameId{row.getColumn(2).getInt64()},
                           row.getColumn(3).getInt64(),
                           row.getColumn(4).getInt() != 0,
                           row.getColumn(5).getInt() != 0};
      },
      get_day_number(first_date), get_day_number(last_date));
}

std::optional<DailyResult> load_daily_result(Connection& connection, Date date, const std::string& game_id) {
  const std::vector<DailyResult> results = load_daily_results(connection, date, date);
  const auto found = std::ranges::find(results, game_id, &DailyResult::game_id);
  return found == results.end() ? std::nullopt : std::optional{*found};
}

void finalise_daily_result(Connection& connection, Date date, const std::string& game_id) {
  connection.execute_sql("UPDATE first_tries SET over = 1 WHERE day = ? AND game = ?", get_day_number(date), game_id);
}

void save_daily_result(Connection& connection, const DailyResult& result) {
  connection.execute_sql(
      "INSERT INTO first_tries VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
      " SET score = excluded.score, over = excluded.over WHERE game_id = excluded.game_id AND NOT over",
      get_day_number(result.date), result.game_id, result.saved_game_id, result.score, result.is_over);
}

void record_daily_play(Connection& connection, ZonedTimestamp timestamp) {
  connection.execute_sql("INSERT OR IGNORE INTO visits VALUES (?, ?, ?)", get_day_number(timestamp.get_date()),
                         timestamp.utc.time_since_epoch().count(), timestamp.utc_offset.count());
}

Streak load_streak(Connection& connection, ZonedTimestamp now) {
  const auto read_timestamp = [](Connection::Row& row) {
    return ZonedTimestamp{std::chrono::sys_seconds{std::chrono::seconds{row.getColumn(0).getInt64()}},
                          std::chrono::seconds{row.getColumn(1).getInt()}};
  };
  return compute_streak(connection.query_rows("SELECT utc, utc_offset FROM visits ORDER BY day", read_timestamp), now);
}

int DailySummary::count_done_games(Date date) const {
  return static_cast<int>(std::ranges::count_if(
      results, [&](const DailyResult& result) { return result.date == date && result.is_done(); }));
}

DailySummary load_daily_summary(Connection& connection, Date first_date, Date last_date, ZonedTimestamp now) {
  return {load_daily_results(connection, first_date, last_date), load_streak(connection, now)};
}

}  // namespace brolly::storage
