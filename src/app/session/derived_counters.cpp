#include "app/session/derived_counters.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <ranges>

#include "app/services/arcade_achievements.hpp"
#include "app/session/challenge.hpp"
#include "app/session/daily_records.hpp"
#include "storage/daily_results.hpp"

namespace brolly::app {
namespace {

std::int64_t count_full_days(const storage::DailySummary& summary, int game_count) {
  std::map<Date, int> done_counts;
  for (const storage::DailyResult& result : summary.results) {
    done_counts[result.date] += result.is_done() ? 1 : 0;
  }
  return std::ranges::count(done_counts | std::views::values, game_count);
}

}  // namespace

void update_derived_counters(storage::Store& store, ProgressStore& arcade_progress,
                             std::span<const GameProgress> all_games, ZonedTimestamp now) {
  std::int64_t won_challenge_count = 0;
  for (const auto& [definition, progress] : all_games) {
    definition->update_derived_counters(*progress);
    won_challenge_count += count_won_challenges(*progress);
  }
  arcade_progress.update_counter_max(counter::kChallengesWon, won_challenge_count);

  const auto game_count = static_cast<int>(all_games.size());
  update_medal_counters(store, arcade_progress, game_count);
  store.read_async(
      [now](storage::Connection& connection) { return load_daily_summary(connection, Date::min(), Date::max(), now); },
      [&arcade_progress, game_count](const storage::DailySummary& summary) {
        arcade_progress.update_counter_max(counter::kLongestStreak, summary.streak.longest);
        arcade_progress.update_counter_max(counter::kFullDays, count_full_days(summary, game_count));
      });
}

}  // namespace brolly::app
