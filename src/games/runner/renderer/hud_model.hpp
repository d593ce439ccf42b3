#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/time.hpp"
#include "core/tween.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/mission_tracker.hpp"

namespace brolly::runner {

/// A mission, which is visible while `timer` runs.
struct MissionNotification {
  MissionProgress progress;
  Tween timer;
};

/// Each runs briefly after its part of the HUD has changed.
struct HudPulses {
  Tween coins;
  Tween coin_multiplier;
  Tween rubies;
  Tween style;
};

/// The animation state of the HUD.
class HudModel {
 public:
  /// `best_metres` is 0 if there is no best distance to beat. Missions are shown when they open, at half of their goal
  /// and on completion, or if `is_minimal`, only on completion.
  HudModel(const MissionTracker& missions, std::int64_t best_metres, bool is_minimal);

  void apply_event(const Event& event);
  /// Returns true if a mission was completed since the last call.
  bool advance(Duration elapsed, const MissionTracker& missions);

  [[nodiscard]] std::int64_t get_best_metres() const { return best_metres_; }
  /// Oldest first.
  [[nodiscard]] const std::vector<MissionNotification>& get_notifications() const { return notifications_; }
  [[nodiscard]] const HudPulses& get_pulses() const { return pulses_; }

 private:
  /// Replaces the notification about the same mission, if there is one.
  void show_notification(const MissionProgress& progress);

  std::int64_t best_metres_;
  bool is_minimal_;
  /// The tracker's missions at the last call of `advance`.
  std::vector<MissionProgress> active_missions_;
  std::size_t completed_mission_count_;
  std::vector<MissionNotification> notifications_;
  HudPulses pulses_;
};

}  // namespace brolly::runner
