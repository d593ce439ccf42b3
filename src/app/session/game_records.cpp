#include "app/session/game_records.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <string>
#include <utility>

#include "games/api/config_resolution.hpp"

namespace brolly::app {

std::chrono::milliseconds GameRecords::sum_play_times() const {
  return std::ranges::fold_left(play_times | std::views::values, std::chrono::milliseconds{}, std::plus{});
}

GameRecords load_game_records(storage::Connection& connection, const games::GameInfo& info) {
  const std::vector<storage::VariantStats> all_stats = load_variant_stats(connection, info.id);
  GameRecords records{.play_times = load_play_times(connection, info.id)};
  for (const games::GameConfig& config : games::list_variants(info)) {
    const std::string key = config.get_variant_key();
    if (games::get_mode_info(info, config.mode).win_cost) {
      if (std::vector<storage::TopGame> wins = load_top_wins(connection, info.id, key); !wins.empty()) {
        records.variants.push_back({.config = config, .top_games = std::move(wins)});
      }
    } else if (const auto stats = std::ranges::find(all_stats, key, &storage::VariantStats::variant_key);
               stats != all_stats.end()) {
      records.variants.push_back(
          {config, load_top_scores(connection, info.id, key), *stats, load_recent_scores(connection, info.id, key)});
    }
  }
  return records;
}

}  // namespace brolly::app
