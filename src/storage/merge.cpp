#include "storage/merge.hpp"

#include <algorithm>
#include <format>

#include "storage/table_copy.hpp"

namespace brolly::storage {
namespace {

// Each source table T is first copied to the temporary table source_T.

/// If the lower revision of a game was played later, neither descends from the other, so the source's copy gets an id
/// of its own, from the range that its writer reserved. `{0}` is the list of all columns.
constexpr std::string_view kMergeGames = R"sql(
  DELETE FROM source_games WHERE NOT begun;
  CREATE TEMP TABLE diverged AS
    SELECT s.id, s.writer + 500 AS new_id FROM source_games s JOIN games t USING (id)
    WHERE s.writer != t.writer AND s.state != t.state
      AND (s.revision = t.revision OR sign(s.revision - t.revision) * sign(s.played_at - t.played_at) < 0);
  UPDATE source_history SET game_id = new_id FROM diverged WHERE diverged.id = game_id;
  UPDATE source_games SET id = new_id FROM diverged WHERE diverged.id = source_games.id;
  DROP TABLE diverged;

  UPDATE games SET revealed = 1 WHERE id IN (SELECT id FROM source_games WHERE revealed);
  DELETE FROM source_games AS s WHERE EXISTS (
    SELECT 1 FROM games t WHERE t.id = s.id AND (t.revision >= s.revision OR (s.state NOTNULL AND NOT json_valid(s.state))));
  CREATE INDEX source_games_by_id ON source_games (id);
  -- An insert and then an update, as in play, so that the trigger adds each game to the totals.
  INSERT OR IGNORE INTO games (id, game, slot, variant, setup) SELECT id, game, slot, variant, setup FROM source_games;
  UPDATE games SET ({0}) = (SELECT {0} FROM source_games s WHERE s.id = games.id) WHERE id IN (SELECT id FROM source_games);

  REPLACE INTO history SELECT * FROM source_history WHERE game_id IN (SELECT id FROM source_games);
  INSERT OR IGNORE INTO history SELECT h.* FROM source_history h JOIN games ON id = game_id WHERE state NOTNULL;
  DELETE FROM history WHERE game_id IN (SELECT id FROM source_games WHERE state ISNULL)
    AND game_id NOT IN (SELECT game_id FROM set_aside UNION SELECT game_id FROM source_set_aside);
)sql";

/// A string with a counter NAME/score, such as a ghost, belongs to the better score.
constexpr const char* kMergeStrings = R"sql(
  INSERT INTO notes SELECT * FROM source_notes WHERE true ON CONFLICT DO UPDATE SET text = excluded.text WHERE coalesce(
    (SELECT value FROM source_counters c WHERE c.game = notes.game AND c.name = notes.name || '/score')
      > (SELECT value FROM counters c WHERE c.game = notes.game AND c.name = notes.name || '/score'), ?)
)sql";

/// It must precede the merge of the counters.
constexpr const char* kMergePlayTime = R"sql(
  DELETE FROM source_play_sessions AS s WHERE ms <= coalesce((SELECT ms FROM play_sessions WHERE id = s.id), 0);
  INSERT INTO counters SELECT s.game, s.counter, total(s.ms - coalesce(t.ms, 0))
    FROM source_play_sessions s LEFT JOIN play_sessions t USING (id) GROUP BY s.game, s.counter
    ON CONFLICT DO UPDATE SET value = value + excluded.value;
  REPLACE INTO play_sessions SELECT * FROM source_play_sessions;
)sql";

constexpr const char* kMergeOtherTables = R"sql(
  INSERT INTO records SELECT * FROM source_records WHERE true ON CONFLICT DO UPDATE SET
    played = max(played, excluded.played), finished = max(finished, excluded.finished),
    total_score = max(total_score, excluded.total_score), best = max(best, excluded.best),
    assisted_best = max(assisted_best, excluded.assisted_best), practice_best = max(practice_best, excluded.practice_best);
  INSERT INTO counters SELECT * FROM source_counters WHERE true ON CONFLICT DO UPDATE SET value = max(value, excluded.value);
  -- Of two attempts at one challenge, a finished one wins, and then the better score.
  INSERT INTO first_tries SELECT * FROM source_first_tries WHERE true ON CONFLICT DO UPDATE SET
    game_id = excluded.game_id, score = excluded.score, over = excluded.over
    WHERE (excluded.over, excluded.score) > (over, score);
  INSERT OR IGNORE INTO visits SELECT * FROM source_visits;
  INSERT INTO set_aside SELECT * FROM source_set_aside EXCEPT SELECT * FROM set_aside;
)sql";

void copy_to_temporary_table(Connection& target, Connection& source, const TableInfo& table) {
  target.get_database().exec(std::format("CREATE TEMP TABLE source_{0} AS SELECT * FROM {0} WHERE false", table.name));
  RowInserter inserter{target, "source_" + table.name, table};
  SQLite::Statement row{source.get_database(), std::format("SELECT {} FROM {}", table.join_column_names(), table.name)};
  while (row.executeStep()) {
    inserter.insert_row(row);
  }
}

}  // namespace

std::int64_t merge_database(Connection& target, Connection& source, StringPriority string_priority) {
  SQLite::Database& database = target.get_database();
  const std::vector<TableInfo> tables = list_tables(target);
  for (const TableInfo& table : tables) {
    copy_to_temporary_table(target, source, table);
  }
  database.exec(std::format(kMergeGames, std::ranges::find(tables, "games", &TableInfo::name)->join_column_names()));
  const std::int64_t game_count = database.execAndGet("SELECT count(*) FROM source_games").getInt64();
  database.exec("CREATE INDEX source_counters_by_name ON source_counters (game, name)");
  target.execute_sql(kMergeStrings, string_priority == StringPriority::source);
  database.exec(kMergePlayTime);
  database.exec(kMergeOtherTables);
  for (const TableInfo& table : tables) {
    database.exec(std::format("DROP TABLE source_{}", table.name));
  }
  return game_count;
}

bool is_database_blank(Connection& connection) {
  return connection.query_int(
             "SELECT EXISTS (SELECT 1 FROM games UNION ALL SELECT 1 FROM counters UNION ALL SELECT 1 FROM notes)") == 0;
}

}  // namespace brolly::storage
