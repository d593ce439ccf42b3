#include "storage/row_ownership.hpp"

#include <utility>

#include "storage/connection.hpp"

namespace brolly::storage {

RowOwnership::RowLocation RowOwnership::locate_row(Connection& connection) const {
  // 1 if the row is owned, 0 if another process has written to it, and std::nullopt if it does not exist.
  const auto query_ownership = [&](SavedGameId id) {
    return connection.query_int("SELECT state IS NOT NULL AND (writer = ? OR revision = ?) FROM games WHERE id = ?",
                                writer_id, id == source_id ? source_revision : -1, id);
  };
  if (source_id && query_ownership(*source_id) == 1) {
    return {*source_id, true};
  }
  RowLocation location{.id = writer_id, .parent_id = source_id};
  while (query_ownership(location.id) == 0) {
    location = {.id = SavedGameId{std::to_underlying(location.id) + 1}, .parent_id = location.id};
  }
  location.is_inserted = query_ownership(location.id).has_value();
  if (!location.is_inserted && !location.parent_id && forked_from) {
    location.parent_id = forked_from->find_step_source(connection);
  }
  return location;
}

std::optional<SavedGameId> RowOwnership::find_step_source(Connection& connection) const {
  const RowLocation location = locate_row(connection);
  return location.is_inserted ? location.id : location.parent_id;
}

SavedGameId RowOwnership::acquire_row(Connection& connection, const GameDescriptor& descriptor) const {
  const RowLocation location = locate_row(connection);
  if (!location.is_inserted) {
    // Pruning may delete the parent's steps, so they are copied first.
    connection.execute_sql("INSERT OR REPLACE INTO history SELECT ?, step, text FROM history WHERE game_id = ?",
                           location.id, location.parent_id);
    const bool is_fork =
        connection.query_int("UPDATE games SET revealed = 1 WHERE id = ? AND begun RETURNING id", location.parent_id)
            .has_value();
    prune_games(connection, descriptor);
    connection.execute_sql(
        "INSERT INTO games (id, game, slot, variant, setup, preview, forked) VALUES (?, ?, ?, ?, ?, ?, ?)", location.id,
        descriptor.game_id, descriptor.slot_key, descriptor.variant_key, descriptor.config_json, descriptor.is_preview,
        is_fork);
  }
  return location.id;
}

}  // namespace brolly::storage
