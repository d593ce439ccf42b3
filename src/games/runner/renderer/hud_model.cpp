#include "games/runner/renderer/hud_model.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace brolly::runner {
namespace {

constexpr Duration kNotificationDuration = 2800ms;

auto find_mission_notification(std::vector<MissionNotification>& notifications, const Mission& mission) {
  return std::ranges::find_if(
      notifications, [&](const MissionNotification& notification) { return notification.progress.mission == mission; });
}

int count_halves(const MissionProgress& progress) {
  return static_cast<int>(progress.value * 2 / progress.mission.goal);
}

}  // namespace

HudModel::HudModel(const MissionTracker& missions, std::int64_t best_metres, bool is_minimal)
    : best_metres_(best_metres),
      is_minimal_(is_minimal),
      active_missions_(missions.get_mission_progress()),
      completed_mission_count_(missions.get_completed_missions().size()) {
  if (!is_minimal) {
    for (const MissionProgress& progress : active_missions_) {
      show_notification(progress);
    }
  }
}

void HudModel::apply_event(const Event& event) {
  switch (event.kind) {
    case EventKind::coin_collected: pulses_.coins = Tween{200ms}; break;
    case EventKind::ruby_collected: pulses_.coins = pulses_.rubies = Tween{400ms}; break;
    case EventKind::multiplier_increased:
    case EventKind::multiplier_reset: pulses_.coin_multiplier = Tween{400ms}; break;
    case EventKind::trick_scored:
    case EventKind::combo_ended: pulses_.style = Tween{400ms}; break;
    default: break;
  }
}

void HudModel::show_notification(const MissionProgress& progress) {
  const auto visible = find_mission_notification(notifications_, progress.mission);
  if (visible == notifications_.end()) {
    notifications_.emplace_back(progress, Tween{kNotificationDuration});
    return;
  }
  // A visible notification skips its fade-in.
  *visible = {progress, Tween{kNotificationDuration}};
  visible->timer.advance(200ms);
}

bool HudModel::advance(Duration elapsed, const MissionTracker& missions) {
  for (Tween* pulse : {&pulses_.coins, &pulses_.coin_multiplier, &pulses_.rubies, &pulses_.style}) {
    pulse->advance(elapsed);
  }
  for (MissionNotification& notification : notifications_) {
    notification.timer.advance(elapsed);
  }
  std::erase_if(notifications_,
                [](const MissionNotification& notification) { return !notification.timer.is_running(); });

  const auto completed_missions = missions.get_completed_missions() | std::views::drop(completed_mission_count_);
  for (const MissionProgress& progress : completed_missions) {
    show_notification(progress);
  }
  for (const MissionProgress& progress : missions.get_mission_progress()) {
    const auto previous = std::ranges::find(active_missions_, progress.mission, &MissionProgress::mission);
    if (!is_minimal_ && (previous == active_missions_.end() || count_halves(progress) > count_halves(*previous))) {
      show_notification(progress);
    } else if (const auto visible = find_mission_notification(notifications_, progress.mission);
               visible != notifications_.end()) {
      visible->progress = progress;
    }
  }
  active_missions_ = missions.get_mission_progress();
  return std::exchange(completed_mission_count_, missions.get_completed_missions().size()) <
         missions.get_completed_missions().size();
}

}  // namespace brolly::runner
