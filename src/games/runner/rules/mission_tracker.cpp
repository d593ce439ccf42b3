#include "games/runner/rules/mission_tracker.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <ranges>
#include <string>

namespace brolly::runner {

MissionTracker::MissionTracker(std::span<const Mission> missions, const ProgressStore& progress,
                               const RunStats& stored_stats) {
  for (const Mission& mission : missions) {
    if (mission.is_complete(progress)) {
      ++initial_completed_count_;
    } else {
      pending_missions_.push_back({mission, progress.get_counter(mission.get_counter_key())});
    }
  }
  while (active_missions_.size() < kMaxActiveMissionCount && !pending_missions_.empty()) {
    active_missions_.push_back(take_next_mission(stored_stats));
  }
  update_progress(stored_stats);
}

MissionProgress MissionTracker::take_next_mission(const RunStats& stats) {
  MissionProgress entry = pending_missions_.front();
  pending_missions_.pop_front();
  entry.offset = entry.mission.is_single_run ? 0 : entry.value - stats[entry.mission.stat];
  return entry;
}

std::int64_t MissionTracker::count_completed_missions() const {
  return initial_completed_count_ + std::ssize(completed_missions_);
}

bool MissionTracker::update_progress(const RunStats& stats) {
  const std::size_t previous_count = completed_missions_.size();
  for (auto entry = active_missions_.begin(); entry != active_missions_.end();) {
    entry->value = std::min(stats[entry->mission.stat] + entry->offset, entry->mission.goal);
    if (!entry->is_complete()) {
      ++entry;
      continue;
    }
    completed_missions_.push_back(*entry);
    if (pending_missions_.empty()) {
      entry = active_missions_.erase(entry);
    } else {
      *entry = take_next_mission(stats);
    }
  }
  return completed_missions_.size() > previous_count;
}

void MissionTracker::store_progress(ProgressStore& progress) const {
  for (const MissionProgress& entry :
       std::array{std::span{completed_missions_}, std::span{active_missions_}} | std::views::join) {
    const std::string key = entry.mission.get_counter_key();
    if (entry.mission.is_single_run) {
      progress.update_counter_max(key, entry.value);
    } else {
      // An increment keeps what another process has added since the counter was loaded.
      progress.increment_counter(key, std::max<std::int64_t>(entry.value - progress.get_counter(key), 0));
    }
  }
}

}  // namespace brolly::runner
