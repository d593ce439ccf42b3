#include "games/match3/statistics.hpp"

#include <cstdint>

#include "core/level_progress.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/rules/zoo.hpp"

namespace brolly::match3 {

std::vector<games::Statistic> list_statistics(const ProgressStore& progress) {
  constexpr int kAnimalsPerBus = 50;
  const std::int64_t animal_count = progress.get_counter(counter::kAnimalsCleared);
  const std::int64_t bus_count = animal_count / kAnimalsPerBus;
  return {
      {.id = "animals",
       .picture_name = "match3/animals/panda_happy",
       .label = tr("Animals sent home"),
       .value = animal_count,
       .remark =
           bus_count > 0 ? tr_count("Enough to fill {} bus", "Enough to fill {} buses", bus_count) : LocalisedText{}},
      {"biggest_swap", "match3/bomb_goal", tr("Most animals in one swap"),
       progress.get_counter(counter::kMaxAnimalsPerMove)},
      {"longest_cascade", "match3/rainbow", tr("Longest cascade"), progress.get_counter(counter::kMaxCascadeLength)},
      {"furthest_stage", "match3/animals/owl_happy", tr("Best stage in Endless"),
       progress.get_counter(counter::kMaxStage)},
      {"levels_won", "statistics/cup", tr("Levels won"), count_won_levels(progress, kLevelCount), kLevelCount},
      {"stars", "star", tr("Stars earned"), sum_level_stars(progress, 1, kLevelCount),
       std::int64_t{kLevelCount} * kMaxStarCount},
      {"enclosures", "match3/zoo/scenery/hut", tr("Enclosures built"), count_complete_enclosures(progress),
       kWorldCount},
      {"rivals_beaten", "match3/animals/chick_happy", tr("Rivals beaten"), progress.get_counter(counter::kRivalsBeaten),
       kSkills.size()},
  };
}

}  // namespace brolly::match3
