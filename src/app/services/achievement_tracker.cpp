#include "app/services/achievement_tracker.hpp"

namespace brolly::app {

AchievementTracker::AchievementTracker(storage::Store& store, std::string game_id,
                                       std::vector<games::Achievement> achievements, UnlockCallback on_unlock)
    : SqliteProgressStore(store, std::move(game_id)),
      achievements_(std::move(achievements)),
      on_unlock_(std::move(on_unlock)) {}

void AchievementTracker::increment_counter(const std::string& key, std::int64_t amount) {
  const std::int64_t previous_value = get_counter(key);
  SqliteProgressStore::increment_counter(key, amount);
  report_unlocks(key, previous_value);
}

void AchievementTracker::update_counter_max(const std::string& key, std::int64_t value) {
  const std::int64_t previous_value = get_counter(key);
  SqliteProgressStore::update_counter_max(key, value);
  report_unlocks(key, previous_value);
}

void AchievementTracker::report_unlocks(const std::string& key, std::int64_t previous_value) {
  for (const games::Achievement& achievement : achievements_) {
    if (achievement.counter_key == key && previous_value < achievement.goal && get_counter(key) >= achievement.goal) {
      on_unlock_(achievement);
    }
  }
}

}  // namespace brolly::app
