#include "storage/variant_stats.hpp"

#include <algorithm>
#include <cstdint>

#include "storage/connection.hpp"

namespace brolly::storage {
namespace {

VariantStats read_stats_row(Connection::Row& row) {
  const auto get_int = [&](const char* column) { return row.getColumn(column).getInt64(); };
  // The limit keeps a sum of the stored values of all variants from overflowing.
  constexpr std::int64_t kMaxTotal = std::int64_t{1} << 53;
  const auto get_total = [&](const char* column) { return std::clamp<std::int64_t>(get_int(column), 0, kMaxTotal); };
  return {.variant_key = row.getColumn("variant").getString(),
          .played_count = get_total("played"),
          .finished_count = get_total("finished"),
          .total_score = get_total("total_score"),
          .best = get_int("best"),
          .assisted_best = get_int("assisted_best"),
          .practice_best = get_int("practice_best")};
}

}  // namespace

std::vector<VariantStats> load_variant_stats(Connection& connection, const std::string& game_id) {
  return connection.query_rows("SELECT * FROM records WHERE game = ?", read_stats_row, game_id);
}

VariantStats load_single_variant_stats(Connection& connection, const std::string& game_id,
                                       const std::string& variant_key) {
  return connection
      .query_first_row("SELECT * FROM records WHERE game = ? AND variant = ?", read_stats_row, game_id, variant_key)
      .value_or(VariantStats{variant_key});
}

std::vector<Score> load_recent_scores(Connection& connection, const std::string& game_id,
                                      const std::string& variant_key) {
  std::vector<Score> scores = connection.query_rows(
      "SELECT score FROM games WHERE game = ? AND variant = ? AND over AND NOT assisted AND NOT practice"
      " ORDER BY turn DESC LIMIT 30",
      [](Connection::Row& row) { return Score{row.getColumn(0).getInt64()}; }, game_id, variant_key);
  std::ranges::reverse(scores);
  return scores;
}

}  // namespace brolly::storage
