#pragma once

// The best games of one variant, among those that count. Each query reads the first rows of an index.

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace brolly::storage {

class Connection;

inline constexpr int kTopGameCount = 10;

struct TopGame {
  /// The score, or the GameStatus::win_cost.
  std::int64_t value = 0;
  std::chrono::sys_seconds played_at;
  /// It can be resumed, so its score can still rise.
  bool is_in_progress = false;
};

/// Returns the games with the highest scores. Of two equal ones, the older comes first.
[[nodiscard]] std::vector<TopGame> load_top_scores(Connection& connection, const std::string& game_id,
                                                   const std::string& variant_key);

/// Returns the games with the lowest win costs.
[[nodiscard]] std::vector<TopGame> load_top_wins(Connection& connection, const std::string& game_id,
                                                 const std::string& variant_key);

}  // namespace brolly::storage
