#pragma once

#include <string>
#include <vector>

#include "core/game_status.hpp"

namespace brolly::storage {

class Connection;

/// The best scores and totals of one mode, size or level: a row of table `records`.
struct VariantStats {
  std::string variant_key;
  std::int64_t played_count = 0;
  std::int64_t finished_count = 0;
  Score total_score = 0;
  Score best = 0;
  /// The best score with undo, a hint or autoplay.
  Score assisted_best = 0;
  /// The best unassisted score on a chosen or rehearsed deal.
  Score practice_best = 0;
};

[[nodiscard]] std::vector<VariantStats> load_variant_stats(Connection& connection, const std::string& game_id);

/// Returns zeros for a variant that has not been played.
[[nodiscard]] VariantStats load_single_variant_stats(Connection& connection, const std::string& game_id,
                                                     const std::string& variant_key);

/// Returns the scores of the last 30 finished games that count, the oldest first.
[[nodiscard]] std::vector<Score> load_recent_scores(Connection& connection, const std::string& game_id,
                                                    const std::string& variant_key);

}  // namespace brolly::storage
