#pragma once

#include <chrono>
#include <vector>

#include "games/api/game_config.hpp"
#include "games/api/game_info.hpp"
#include "storage/play_time.hpp"
#include "storage/top_games.hpp"
#include "storage/variant_stats.hpp"

namespace brolly::app {

struct VariantRecords {
  games::GameConfig config;
  /// Ranked by win cost if the mode has ModeInfo::win_cost, and otherwise by score.
  std::vector<storage::TopGame> top_games;
  /// These two are empty in a mode with a win cost.
  storage::VariantStats stats;
  std::vector<Score> recent_scores;
};

/// What Records and `brolly records` read from the database for one game.
struct GameRecords {
  /// Those that have a record, in the order of the mode menu.
  std::vector<VariantRecords> variants;
  storage::PlayTimes play_times;

  [[nodiscard]] std::chrono::milliseconds sum_play_times() const;
};

[[nodiscard]] GameRecords load_game_records(storage::Connection& connection, const games::GameInfo& info);

}  // namespace brolly::app
