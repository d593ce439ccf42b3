#include "storage/top_games.hpp"

#include <algorithm>

#include "storage/connection.hpp"

namespace brolly::storage {
namespace {

TopGame read_top_game(Connection::Row& row) {
  // The limit, in the year 9999, keeps any stored value a valid date.
  constexpr std::int64_t kMaxSeconds = 253'400'000'000;
  const std::chrono::seconds time{std::clamp<std::int64_t>(row.getColumn(1).getInt64(), 0, kMaxSeconds)};
  return {row.getColumn(0).getInt64(), std::chrono::sys_seconds{time}, row.getColumn(2).getInt() != 0};
}

}  // namespace

// With INDEXED BY, a query that no longer matches its partial index is an error instead of a scan.

std::vector<TopGame> load_top_scores(Connection& connection, const std::string& game_id,
                                     const std::string& variant_key) {
  // In format 1 only `first_tries` distinguishes the ranked daily attempt from practice.
  return connection.query_rows(
      "SELECT score, played_at, NOT over AND state NOTNULL FROM games INDEXED BY top_scores"
      " WHERE game = ? AND variant = ? AND score > 0"
      " AND begun AND ranked AND NOT assisted AND NOT practice AND slot NOT GLOB '* seed *'"
      " AND (variant != 'daily' OR id IN (SELECT game_id FROM first_tries)) ORDER BY score DESC, id LIMIT ?",
      read_top_game, game_id, variant_key, kTopGameCount);
}

std::vector<TopGame> load_top_wins(Connection& connection, const std::string& game_id, const std::string& variant_key) {
  // These modes have no score, so `variant` is NULL. The slot equals the variant key unless the deal was chosen.
  return connection.query_rows(
      "SELECT win_cost, played_at, false FROM games INDEXED BY top_wins"
      " WHERE game = ? AND slot = ? AND win_cost > 0 AND NOT assisted AND NOT practice ORDER BY win_cost, id LIMIT ?",
      read_top_game, game_id, variant_key, kTopGameCount);
}

}  // namespace brolly::storage
