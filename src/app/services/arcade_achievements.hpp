#pragma once

#include <vector>

#include "games/api/game_info.hpp"

namespace brolly::app {

/// The game id under which the settings and the counters below are stored.
inline constexpr const char* kArcadeId = "arcade";

namespace counter {
inline constexpr const char* kLongestStreak = "longest_streak";
/// The number of days on which every game's challenge was finished.
inline constexpr const char* kFullDays = "full_days";
/// The number of daily results with any medal, and with the gold one.
inline constexpr const char* kMedalCount = "medals";
inline constexpr const char* kGoldMedalCount = "gold_medals";
/// The number of days on which every game's result earned gold.
inline constexpr const char* kGoldDayCount = "gold_days";
/// The number of times that the score in a friend's challenge was beaten.
inline constexpr const char* kChallengesWon = "challenges_won";
}  // namespace counter

/// Returns the achievements that belong to no single game.
[[nodiscard]] std::vector<games::Achievement> make_arcade_achievements();

}  // namespace brolly::app
