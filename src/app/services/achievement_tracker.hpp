#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "games/api/game_info.hpp"
#include "storage/sqlite_progress_store.hpp"

namespace brolly::app {

/// A persistent ProgressStore that reports when a counter reaches the goal of an achievement.
class AchievementTracker final : public storage::SqliteProgressStore {
 public:
  using UnlockCallback = std::function<void(const games::Achievement&)>;

  AchievementTracker(storage::Store& store, std::string game_id, std::vector<games::Achievement> achievements,
                     UnlockCallback on_unlock);

  void increment_counter(const std::string& key, std::int64_t amount) override;
  void update_counter_max(const std::string& key, std::int64_t value) override;

  /// Empties the counters and strings in memory. The stored ones do not change.
  void clear_cached_values() { ProgressStore::operator=({}); }

  [[nodiscard]] std::span<const games::Achievement> get_achievements() const { return achievements_; }

 private:
  void report_unlocks(const std::string& key, std::int64_t previous_value);

  std::vector<games::Achievement> achievements_;
  UnlockCallback on_unlock_;
};

}  // namespace brolly::app
