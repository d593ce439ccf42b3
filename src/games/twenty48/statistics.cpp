#include "games/twenty48/statistics.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "core/level_progress.hpp"
#include "games/twenty48/renderer/time_format.hpp"
#include "games/twenty48/rules/best_times.hpp"
#include "games/twenty48/rules/stats.hpp"

namespace brolly::twenty48 {
namespace {

games::Statistic make_time_statistic(std::string id, std::string picture_name, LocalisedText label,
                                     std::optional<PlayTime> best_time) {
  const PlayTime time = best_time.value_or(PlayTime{});
  return {.id = std::move(id),
          .picture_name = std::move(picture_name),
          .label = std::move(label),
          .value = time.count(),
          .value_text = format_precise_time(time)};
}

}  // namespace

std::vector<games::Statistic> list_statistics(const ProgressStore& progress) {
  const std::int64_t max_tile_value =
      std::max({progress.get_counter(counter::kMaxTileSmall), progress.get_counter(counter::kMaxTileClassic),
                progress.get_counter(counter::kMaxTileLarge), progress.get_counter(counter::kMaxTileDaily)});
  const std::int64_t accuracy = progress.get_counter(counter::kMaxAccuracy);
  return {
      {.id = "biggest_tile",
       .picture_name = "statistics/tiles",
       .label = tr("Biggest tile"),
       .value = max_tile_value,
       .value_text = LocalisedText::from_verbatim(std::to_string(max_tile_value))},
      {"wins", "statistics/cup", tr("Games won"), progress.get_counter(counter::kWinCount)},
      make_time_statistic(
          "fastest_2048_ms", "statistics/stopwatch", tr("Fastest 2048 on 4 × 4"),
          find_split_time(load_classic_best_times(progress, kClassicBoardSize), get_winning_tile(kClassicBoardSize))),
      make_time_statistic("fastest_sprint_512_ms", "statistics/bolt", tr("Fastest sprint to 512"),
                          load_best_sprint_time(progress, kSprintTargets.front())),
      {.id = "best_accuracy",
       .picture_name = "statistics/target",
       .label = tr("Best accuracy"),
       .value = accuracy,
       .value_text = LocalisedText::from_percent(accuracy)},
      {"most_merges", "statistics/merge", tr("Most merges at once"), progress.get_counter(counter::kMaxMergeCount)},
      {"puzzles_solved", "statistics/puzzle", tr("Puzzles solved"), count_won_levels(progress, kPuzzleCount),
       kPuzzleCount},
      {"stars", "star", tr("Stars earned"), sum_level_stars(progress, 1, kPuzzleCount),
       std::int64_t{kPuzzleCount} * kMaxStarCount},
  };
}

}  // namespace brolly::twenty48
