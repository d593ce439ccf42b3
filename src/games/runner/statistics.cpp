#include "games/runner/statistics.hpp"

#include <cstdint>

#include "core/level_progress.hpp"
#include "games/runner/renderer/labels.hpp"
#include "games/runner/rules/stats.hpp"

namespace brolly::runner {
namespace {

constexpr int kMarathonMetres = 42'195;
constexpr int kFootballPitchMetres = 105;

LocalisedText format_long_distance(std::int64_t metres) {
  return metres < 1000 ? format_metres(metres) : tr("{} km", LocalisedText::from_decimal(metres / 100, 1));
}

/// Empty for a distance that is too short to compare.
LocalisedText format_distance_comparison(std::int64_t metres) {
  if (metres >= kMarathonMetres) {
    return tr_count("As far as {} marathon", "As far as {} marathons", metres / kMarathonMetres);
  }
  return metres >= kFootballPitchMetres
             ? tr_count("As far as {} football pitch", "As far as {} football pitches", metres / kFootballPitchMetres)
             : LocalisedText{};
}

}  // namespace

std::vector<games::Statistic> list_statistics(const ProgressStore& progress) {
  const auto get_total = [&](StatKind stat) { return progress.get_counter(counter::get_total_key(stat)); };
  const auto make_distance = [&](const char* id, const char* picture_name, const LocalisedText& label, StatKind stat) {
    const std::int64_t metres = get_total(stat);
    return games::Statistic{.id = id,
                            .picture_name = picture_name,
                            .label = label,
                            .value = metres,
                            .value_text = format_long_distance(metres),
                            .remark = format_distance_comparison(metres)};
  };
  return {
      make_distance("metres", "statistics/bicycle", tr("Distance ridden"), StatKind::metres),
      make_distance("metres_glided", "statistics/umbrella", tr("Distance glided"), StatKind::metres_glided),
      {"coins", "runner/coin", tr("Coins collected"), get_total(StatKind::coins)},
      {"pigeons", "runner/pigeon", tr("Pigeons startled"), get_total(StatKind::pigeons)},
      {"close_shaves", "statistics/scissors", tr("Close shaves"), get_total(StatKind::close_shaves)},
      {"races_won", "statistics/flag", tr("Races won"), progress.get_counter(counter::kRacesWon)},
      {"missions", "statistics/checklist", tr("Missions done"), progress.get_counter(counter::kCompletedMissions)},
      {"stars", "star", tr("Stars earned"), sum_level_stars(progress, 1, kStageCount),
       std::int64_t{kStageCount} * kMaxStarCount},
  };
}

}  // namespace brolly::runner
