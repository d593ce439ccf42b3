#include "games/runner/rules/stats.hpp"

#include <algorithm>
#include <cstddef>

#include "core/level_progress.hpp"
#include "games/runner/rules/shop.hpp"

namespace brolly::runner {
namespace {

void update_stage_star_total(ProgressStore& progress) {
  progress.update_counter_max(counter::kStageStars, sum_level_stars(progress, 1, kStageCount));
}

}  // namespace

std::string counter::get_best_key(StatKind stat) { return std::string{"best/"}.append(get_stat_name(stat)); }
std::string counter::get_total_key(StatKind stat) { return std::string{"total/"}.append(get_stat_name(stat)); }
std::string counter::get_district_key(District district) {
  return std::string{"district/"}.append(get_district_id(district));
}
std::string counter::get_upgrade_key(PowerUp power_up) {
  return std::string{"upgrade/"}.append(get_power_up_id(power_up));
}

bool is_district_reached(const ProgressStore& progress, District district) {
  return district == kDistricts.front() || progress.get_counter(counter::get_district_key(district)) > 0;
}

PowerUpValues load_upgrade_levels(const ProgressStore& progress) {
  PowerUpValues levels;
  for (const PowerUp power_up : kPowerUps) {
    levels[power_up] = static_cast<int>(
        std::clamp<std::int64_t>(progress.get_counter(counter::get_upgrade_key(power_up)), 0, kMaxUpgradeLevel));
  }
  return levels;
}

void update_derived_counters(ProgressStore& progress, std::span<const Mission> missions) {
  update_stage_star_total(progress);
  const auto is_complete = [&](const Mission& mission) { return mission.is_complete(progress); };
  progress.update_counter_max(counter::kCompletedMissions, std::ranges::count_if(missions, is_complete));
  // A merge keeps the purchases of both saves but the pence of only one, which must not leave a debt.
  const Currency pence = get_shop_currency();
  progress.update_counter_max(pence.earned_key, update_purchase_total(progress, pence));
}

StatsRecorder::StatsRecorder(const GameState& state, std::optional<int> stage_number, std::span<const Mission> missions,
                             const ProgressStore& progress)
    : stage_number_(stage_number),
      mission_tracker_(state.mode == Mode::zen ? std::span<const Mission>{} : missions, progress, state.stats),
      stored_stats_(state.stats),
      last_save_tick_(state.tick) {}

void StatsRecorder::record_stats(const GameState& state, const Events& events, ProgressStore& progress) {
  const bool has_completed_mission = mission_tracker_.update_progress(state.stats);
  is_at_save_point_ = has_completed_mission || state.is_over() || state.tick >= last_save_tick_ + kSaveIntervalTicks ||
                      events.front().kind == EventKind::paused;
  if (is_at_save_point_) {
    last_save_tick_ = state.tick;
    store_stats(state, progress);
  }
}

void StatsRecorder::store_stats(const GameState& state, ProgressStore& progress) {
  if (state.mode == Mode::zen) {
    progress.update_counter_max(counter::kZenMetres, state.stats[StatKind::metres]);
    return;
  }
  mission_tracker_.store_progress(progress);
  for (std::size_t index = 0; index < kStatNames.size(); ++index) {
    if (const auto stat = static_cast<StatKind>(index); state.stats[stat] > stored_stats_[stat]) {
      progress.update_counter_max(counter::get_best_key(stat), state.stats[stat]);
      progress.increment_counter(counter::get_total_key(stat), state.stats[stat] - stored_stats_[stat]);
    }
  }
  stored_stats_ = state.stats;
  progress.update_counter_max(counter::kCompletedMissions, mission_tracker_.count_completed_missions());
  for (const DistrictDistance& visit : state.list_district_distances()) {
    progress.update_counter_max(counter::get_district_key(visit.district), 1);
  }
  if (state.is_finished() && state.mode == Mode::daily) {
    progress.update_counter_max(counter::kDailyFinished, 1);
  } else if (state.is_finished() && stage_number_) {
    record_level_stars(progress, *stage_number_, state.count_stars());
    update_stage_star_total(progress);
  }
}

}  // namespace brolly::runner
