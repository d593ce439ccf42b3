#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "core/progress_store.hpp"
#include "games/runner/rules/missions.hpp"
#include "games/runner/rules/run_stats.hpp"

namespace brolly::runner {

struct MissionProgress {
  Mission mission;
  /// From 0 to `mission.goal`.
  std::int64_t value = 0;
  /// Added to the current run's statistic to give `value`.
  std::int64_t offset = 0;

  [[nodiscard]] bool is_complete() const { return value == mission.goal; }
};

/// Tracks the active missions during one run, and replaces each as soon as it is complete.
class MissionTracker {
 public:
  /// `stored_stats` is the part of a resumed run that `progress` already includes.
  MissionTracker(std::span<const Mission> missions, const ProgressStore& progress, const RunStats& stored_stats);

  /// None of these is complete. A replacement has the index of the mission that it replaces.
  [[nodiscard]] const std::vector<MissionProgress>& get_mission_progress() const { return active_missions_; }
  /// The missions completed since construction, in order.
  [[nodiscard]] const std::vector<MissionProgress>& get_completed_missions() const { return completed_missions_; }
  /// Includes the missions that were complete at construction.
  [[nodiscard]] std::int64_t count_completed_missions() const;

  /// Returns true if `stats` complete a mission that was incomplete.
  bool update_progress(const RunStats& stats);
  void store_progress(ProgressStore& progress) const;

 private:
  /// Activates the first of `pending_missions_`. A total counts only what is added to `stats` from now on.
  [[nodiscard]] MissionProgress take_next_mission(const RunStats& stats);

  /// The incomplete missions that are not active yet, with their stored values.
  std::deque<MissionProgress> pending_missions_;
  std::vector<MissionProgress> active_missions_;
  std::vector<MissionProgress> completed_missions_;
  std::int64_t initial_completed_count_ = 0;
};

}  // namespace brolly::runner
