#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "storage/saved_game_queries.hpp"

namespace brolly::test {

/// Returns the rows that Recent games lists, the last played first.
inline std::vector<storage::SavedGameRow> load_started_games(storage::Connection& connection,
                                                             const std::string& game_id) {
  std::vector<storage::SavedGameRow> rows;
  for (const storage::SavedGameId id : storage::list_recent_game_ids(connection, game_id, 0)) {
    rows.push_back(storage::load_game(connection, id).value());
  }
  std::ranges::stable_sort(rows, std::greater{}, &storage::SavedGameRow::play_order);
  return rows;
}

}  // namespace brolly::test
