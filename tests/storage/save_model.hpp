#pragma once

#include <gmock/gmock.h>

#include <format>
#include <fstream>
#include <map>
#include <string>

#include "core/random.hpp"
#include "storage/connection.hpp"
#include "storage/daily_results.hpp"
#include "storage/sqlite_progress_store.hpp"
#include "storage/store_fixture.hpp"

namespace brolly::storage {

inline constexpr std::size_t kPageSize = 4096;

/// The progress in a database, as "TABLE KEY" and a value. Ids and revisions are left out.
using ProgressDump = std::map<std::string, std::string>;

inline ProgressDump dump_progress(Connection& connection) {
  const auto rows = connection.query_rows(
      "SELECT 'counter ' || game || name, value FROM counters"
      " UNION ALL SELECT 'string ' || game || name, text FROM notes"
      " UNION ALL SELECT 'record ' || game || variant, json_array(best, played, finished, total_score) FROM records"
      " UNION ALL SELECT 'daily ' || day || game, json_array(score, over) FROM first_tries"
      " UNION ALL SELECT 'visit ' || day, utc FROM visits"
      " UNION ALL SELECT 'game ' || slot || ' ' || row_number() OVER (PARTITION BY slot ORDER BY state),"
      "   json_array(state, score, (SELECT group_concat(text) FROM history WHERE game_id = id)) FROM games",
      [](Connection::Row& row) { return std::pair{row.getColumn(0).getString(), row.getColumn(1).getString()}; });
  return {rows.begin(), rows.end()};
}

/// Writes one unfinished game with steps, a counter, a string and a daily result. `index` makes the keys unique.
inline void play_game(Store& store, int index, const std::string& game_id = "game") {
  SavedGameWriter writer{store, {game_id, std::format("slot{}", index), std::format("levels/{}", index % 40), "{}"}};
  SqliteProgressStore progress{store, game_id};
  for (int move = 0; move < 3; ++move) {
    const Store::Batch batch{store};
    writer.write_step(move, std::format("{:60}", index));
    writer.save_state(std::format("[{:200}]", move), {.score = 10 * index + move, .is_started = true}, {});
    progress.increment_counter("moves", 1);
  }
  progress.update_counter_max(std::format("stars/{:040}", index), 1 + index % 3);
  progress.set_string(std::format("ghost/{}", index), std::string(100, 'g'));
  store.write([index, game_id](Connection& connection) {
    const Date date{std::chrono::days{20'000 + index}};
    save_daily_result(connection, {date, game_id, SavedGameId{index}, index, true});
    record_daily_play(connection, {date});
  });
}

inline void play_games(Store& store, int first_index, int end_index) {
  for (int index = first_index; index < end_index; ++index) {
    play_game(store, index);
  }
}

/// Returns what play_games writes when nothing fails.
inline ProgressDump get_expected_progress(int first_index, int end_index) {
  const test::TempDirectory directory;
  Store store{directory.get_path(), AccessMode::read_write};
  play_games(store, first_index, end_index);
  return store.read_blocking(dump_progress);
}

inline void zero_page(const std::filesystem::path& path, std::size_t page_index) {
  std::fstream file{path, std::ios::in | std::ios::out | std::ios::binary};
  file.seekp(static_cast<std::streamoff>(page_index * kPageSize)) << std::string(kPageSize, '\0');
}

/// Plays games [first_index, end_index) in a process that exits cleanly.
inline void populate_save(const std::filesystem::path& directory, int first_index, int end_index) {
  Store store{directory, AccessMode::read_write};
  play_games(store, first_index, end_index);
}

inline ProgressDump load_progress_dump(const std::filesystem::path& directory,
                                       AccessMode mode = AccessMode::read_write) {
  return Store{directory, mode}.read_blocking(dump_progress);
}

}  // namespace brolly::storage
