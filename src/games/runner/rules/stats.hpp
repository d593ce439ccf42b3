#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/progress_store.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/mission_tracker.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Keys of ProgressStore counters.
namespace counter {

inline constexpr const char* kCompletedMissions = "missions";
inline constexpr const char* kZenMetres = "zen_metres";
inline constexpr const char* kDailyFinished = "daily_finished";
/// The sum of the stars of all stages.
inline constexpr const char* kStageStars = "stage_stars";
inline constexpr const char* kRacesWon = "races_won";
inline constexpr const char* kExpertRacesWon = "expert_races_won";

/// The maximum in a single run.
[[nodiscard]] std::string get_best_key(StatKind stat);
/// The sum over all runs.
[[nodiscard]] std::string get_total_key(StatKind stat);
/// 1 once a run has been in `district`.
[[nodiscard]] std::string get_district_key(District district);
/// The upgrade level of `power_up`.
[[nodiscard]] std::string get_upgrade_key(PowerUp power_up);

}  // namespace counter

[[nodiscard]] bool is_district_reached(const ProgressStore& progress, District district);
[[nodiscard]] PowerUpValues load_upgrade_levels(const ProgressStore& progress);

/// See GameDefinition::update_derived_counters.
void update_derived_counters(ProgressStore& progress, std::span<const Mission> missions);

/// With the time to write, the saved game is less than 2 s old.
inline constexpr int kSaveIntervalTicks = ms_to_ticks(1800);

/// Accumulates one run's missions, totals and stars in memory, and stores them at save points: every
/// kSaveIntervalTicks, on a completed mission, on a pause and at the end of the run. Zen mode stores only its distance.
class StatsRecorder {
 public:
  /// `stage_number` is set for a built-in stage.
  StatsRecorder(const GameState& state, std::optional<int> stage_number, std::span<const Mission> missions,
                const ProgressStore& progress);

  /// `state` is the result of the action that returned `events`.
  void record_stats(const GameState& state, const Events& events, ProgressStore& progress);
  /// Whether the last call of record_stats was a save point.
  [[nodiscard]] bool is_at_save_point() const { return is_at_save_point_; }

  [[nodiscard]] const MissionTracker& get_mission_tracker() const { return mission_tracker_; }

 private:
  void store_stats(const GameState& state, ProgressStore& progress);

  std::optional<int> stage_number_;
  MissionTracker mission_tracker_;
  RunStats stored_stats_;
  std::int64_t last_save_tick_;
  bool is_at_save_point_ = false;
};

}  // namespace brolly::runner
