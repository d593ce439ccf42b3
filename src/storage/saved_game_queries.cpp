#include "storage/saved_game_queries.hpp"

#include "storage/connection.hpp"

namespace brolly::storage {
namespace {

SavedGameRow read_game_row(Connection::Row& row) {
  const auto get_text = [&](const char* column) { return row.getColumn(column).getString(); };
  const auto get_int = [&](const char* column) { return row.getColumn(column).getInt64(); };
  return {.id = SavedGameId{get_int("id")},
          .descriptor = {get_text("game"), get_text("slot"),
                         row.isColumnNull("variant") ? std::nullopt : std::optional{get_text("variant")},
                         get_text("setup"), get_int("preview") != 0},
          .state = get_text("state"),
          .status = {get_int("score"), get_int("over") != 0, get_int("begun") != 0, get_int("assisted") != 0,
                     get_int("ranked") != 0},
          .played_at = std::chrono::sys_seconds{std::chrono::seconds{get_int("played_at")}},
          .play_order = get_int("turn"),
          .revision = get_int("revision"),
          .is_practice = get_int("practice") != 0,
          .is_fork = get_int("forked") != 0,
          .is_revealed = get_int("revealed") != 0,
          .is_in_use = get_int("in_use") != 0};
}

SavedGameId read_id(Connection::Row& row) { return SavedGameId{row.getColumn(0).getInt64()}; }

void delete_state(Connection& connection, SavedGameId id) {
  connection.execute_sql("UPDATE games SET state = NULL WHERE id = ?", id);
}

void delete_state_and_steps(Connection& connection, SavedGameId id) {
  delete_state(connection, id);
  connection.execute_sql("DELETE FROM history WHERE game_id = ?", id);
}

void end_daily_attempt(Connection& connection, SavedGameId id) {
  connection.execute_sql("UPDATE first_tries SET over = 1 WHERE game_id = ?", id);
}

}  // namespace

std::optional<SavedGameRow> load_game(Connection& connection, SavedGameId id) {
  return connection.query_first_row("SELECT * FROM games WHERE id = ? AND state IS NOT NULL", read_game_row, id);
}

std::optional<SavedGameRow> load_last_played_game(Connection& connection, const std::string& game_id) {
  return connection.query_first_row(
      "SELECT * FROM games WHERE game = ? AND state IS NOT NULL ORDER BY turn DESC LIMIT 1", read_game_row, game_id);
}

std::optional<SavedGameRow> find_unfinished_game(Connection& connection, const std::string& game_id,
                                                 const std::string& slot_key) {
  const std::optional<SavedGameRow> row = connection.query_first_row(
      "SELECT * FROM games WHERE game = ? AND slot = ? AND state IS NOT NULL ORDER BY turn DESC LIMIT 1", read_game_row,
      game_id, slot_key);
  return row && !row->status.is_over ? row : std::nullopt;
}

std::vector<SavedGameId> list_recent_game_ids(Connection& connection, const std::string& game_id, Score min_score) {
  return connection.query_rows(
      "SELECT id FROM games INDEXED BY kept_games WHERE game = ? AND state IS NOT NULL AND begun"
      " ORDER BY over OR score < ?, turn DESC",
      read_id, game_id, min_score);
}

void discard_game(Connection& connection, SavedGameId id) {
  delete_state_and_steps(connection, id);
  end_daily_attempt(connection, id);
}

void quarantine_game(Connection& connection, SavedGameId id, const std::string& reason) {
  connection.execute_sql("INSERT INTO set_aside SELECT id, game, setup, state, ? FROM games WHERE id = ?", reason, id);
  delete_state(connection, id);
  end_daily_attempt(connection, id);
}

void prune_games(Connection& connection, const GameDescriptor& descriptor) {
  for (const SavedGameId id : connection.query_rows(
           "DELETE FROM games WHERE game = ? AND slot = ? AND state IS NOT NULL AND NOT begun RETURNING id", read_id,
           descriptor.game_id, descriptor.slot_key)) {
    delete_state_and_steps(connection, id);
  }
  for (const SavedGameId id :
       connection.query_rows("SELECT id FROM games INDEXED BY kept_games WHERE game = ? AND state IS NOT NULL AND over"
                             " ORDER BY turn DESC LIMIT -1 OFFSET ?",
                             read_id, descriptor.game_id, kMaxFinishedGameCount)) {
    delete_state_and_steps(connection, id);
  }
}

}  // namespace brolly::storage
