#include "storage/schema.hpp"

#include <sqlite3.h>

#include <array>
#include <format>

#include "storage/connection.hpp"

namespace brolly::storage {
namespace {

/// Entry N migrates the schema from version N to N + 1. A released entry must never change. The stored text of the
/// schema must fit on the first page, so that damage to any other page leaves the remaining tables readable. It nearly
/// fills that page, and RecoveryTest checks the limit.
constexpr std::array kMigrations{R"sql(
  CREATE TABLE games (
    id        INTEGER PRIMARY KEY,
    game      TEXT NOT NULL,
    slot      TEXT NOT NULL,
    variant   TEXT,                        -- NULL in a game that sets no records
    setup     TEXT NOT NULL,
    state     TEXT,                        -- NULL once only the summary is kept
    score     INTEGER NOT NULL DEFAULT 0,
    over      INTEGER NOT NULL DEFAULT 0,
    begun     INTEGER NOT NULL DEFAULT 0,
    assisted  INTEGER NOT NULL DEFAULT 0,
    ranked    INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL DEFAULT 0,
    turn      INTEGER NOT NULL DEFAULT 0,  -- the order of play, which no change of clock can upset
    writer    INTEGER NOT NULL DEFAULT 0,  -- with revision, shows that another running copy has written
    revision  INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX games_by_turn ON games (turn);
  CREATE INDEX kept_games ON games (game, turn) WHERE state IS NOT NULL;
  CREATE INDEX kept_slots ON games (game, slot, turn) WHERE state IS NOT NULL;
  CREATE INDEX results ON games (game, variant, turn) WHERE over;

  CREATE TABLE history (game_id INTEGER, step INTEGER, text TEXT NOT NULL, PRIMARY KEY (game_id, step)) WITHOUT ROWID;

  -- Kept up by the trigger, so that reading records never scans the games.
  CREATE TABLE records (
    game TEXT, variant TEXT, played INTEGER NOT NULL, finished INTEGER NOT NULL, total_score INTEGER NOT NULL,
    best INTEGER NOT NULL, assisted_best INTEGER NOT NULL, PRIMARY KEY (game, variant)
  ) WITHOUT ROWID;
  CREATE TRIGGER keep_records AFTER UPDATE OF score ON games WHEN new.variant IS NOT NULL AND (new.begun OR old.begun)
  BEGIN
    INSERT INTO records VALUES (new.game, new.variant, new.begun - old.begun, new.over - old.over,
      new.score - old.score, new.score * (new.ranked AND NOT new.assisted), new.score * (new.ranked AND new.assisted))
    ON CONFLICT DO UPDATE SET played = played + excluded.played, finished = finished + excluded.finished,
      total_score = total_score + excluded.total_score, best = max(best, excluded.best),
      assisted_best = max(assisted_best, excluded.assisted_best);
  END;

  CREATE TABLE counters (game TEXT, name TEXT, value INTEGER NOT NULL, PRIMARY KEY (game, name)) WITHOUT ROWID;
  CREATE TABLE notes (game TEXT, name TEXT, text TEXT NOT NULL, PRIMARY KEY (game, name));

  -- The try that counts. Days are counted from 1970-01-01.
  CREATE TABLE first_tries (
    day INTEGER, game TEXT, game_id INTEGER NOT NULL, score INTEGER NOT NULL, over INTEGER NOT NULL,
    PRIMARY KEY (day, game)
  ) WITHOUT ROWID;
  -- When a day's challenge was played on that very day.
  CREATE TABLE visits (day INTEGER PRIMARY KEY, utc INTEGER NOT NULL, utc_offset INTEGER NOT NULL);

  CREATE TABLE set_aside (game_id INTEGER, game TEXT, setup TEXT, state TEXT, reason TEXT);
)sql",
                                 R"sql(
  ALTER TABLE games ADD preview INT NOT NULL DEFAULT 0;  -- created while its level was locked or its date in the future
  ALTER TABLE games ADD forked INT NOT NULL DEFAULT 0;  -- a copy of a started game
  ALTER TABLE games ADD revealed INT NOT NULL DEFAULT 0;  -- it has a copy, so its further moves are assisted
  ALTER TABLE games ADD practice INT NOT NULL DEFAULT 0;  -- its deal was chosen or rehearsed
  ALTER TABLE games ADD in_totals INT NOT NULL DEFAULT 1;  -- once 0, it no longer changes the totals
  ALTER TABLE games ADD in_use INT NOT NULL DEFAULT 0;  -- not started, and open in a process
  ALTER TABLE games ADD win_cost INT;  -- the time or moves of a win, if the mode ranks by them
  ALTER TABLE records ADD practice_best INT NOT NULL DEFAULT 0;

  -- The games that count, the best first. In format 1 only the slot shows that a seed was chosen.
  CREATE INDEX top_scores ON games (game, variant, score DESC)
    WHERE variant NOTNULL AND begun AND ranked AND NOT assisted AND NOT practice AND slot NOT GLOB '* seed *';
  CREATE INDEX top_wins ON games (game, slot, win_cost) WHERE win_cost NOTNULL AND NOT assisted AND NOT practice;

  -- What each session has added to a counter of playing time, so that a merge can add the sessions that are new.
  CREATE TABLE play_sessions (id INTEGER PRIMARY KEY, game TEXT NOT NULL, counter TEXT NOT NULL, ms INT NOT NULL);

  DROP TRIGGER keep_records;
  CREATE TRIGGER keep_records AFTER UPDATE OF score ON games WHEN new.variant IS NOT NULL AND (new.begun OR old.begun)
  BEGIN
  INSERT INTO records VALUES (new.game, new.variant,
    (new.begun - old.begun) * new.in_totals, (new.over - old.over) * new.in_totals, (new.score - old.score) * new.in_totals,
    new.score * (new.ranked AND NOT new.assisted AND NOT new.practice), new.score * (new.ranked AND new.assisted),
    new.score * (new.ranked AND NOT new.assisted AND new.practice))
  ON CONFLICT DO UPDATE SET played = played + excluded.played, finished = finished + excluded.finished,
    total_score = total_score + excluded.total_score, best = max(best, excluded.best),
    assisted_best = max(assisted_best, excluded.assisted_best), practice_best = max(practice_best, excluded.practice_best);
  END;
)sql"};

}  // namespace

int get_schema_version() { return kMigrations.size(); }

int read_schema_version(Connection& connection) {
  // One statement, so that both values come from the same transaction.
  const std::int64_t version = *connection.query_int(
      "SELECT iif(user_version = 0 AND EXISTS (SELECT * FROM sqlite_schema), -1, user_version)"
      " FROM pragma_user_version");
  if (version > get_schema_version()) {
    throw UnsupportedSchemaError{std::format("its format is {}, from a newer release", version)};
  }
  if (version < 0) {
    throw SQLite::Exception{"it is not a save of this program", SQLITE_NOTADB};
  }
  return static_cast<int>(version);
}

void migrate_schema(Connection& connection, int target_version) {
  SQLite::Database& database = connection.get_database();
  database.exec("BEGIN IMMEDIATE");
  // The version is read under the lock, because another process may just have migrated.
  for (int version = read_schema_version(connection); version < target_version; ++version) {
    database.exec(kMigrations.at(version));
    database.exec(std::format("PRAGMA user_version = {}", version + 1));
  }
  database.exec("COMMIT");
}

}  // namespace brolly::storage
