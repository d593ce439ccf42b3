#pragma once

#include "core/progress_store.hpp"
#include "games/match3/rules/state.hpp"

// The counters that outlive a game: stars, losses, earned boosters and achievement progress.
namespace brolly::match3 {

namespace counter {
inline constexpr const char* kAnimalsCleared = "animals";
inline constexpr const char* kMaxAnimalsPerMove = "biggest_move";
inline constexpr const char* kMaxCascadeLength = "longest_cascade";
inline constexpr const char* kPairKindCount = "kinds_of_pair";
inline constexpr const char* kDoubleRainbows = "double_rainbows";
inline constexpr const char* kFevers = "fevers";
inline constexpr const char* kMaxBlitzScore = "blitz_score";
inline constexpr const char* kMaxStage = "stage";
inline constexpr const char* kLastMoveWins = "last_move_wins";
inline constexpr const char* kLevelsWon = "levels_won";
inline constexpr const char* kTotalStars = "stars";
inline constexpr const char* kCubsReunited = "cubs_reunited";
inline constexpr const char* kRivalsBeaten = "rivals_beaten";
inline constexpr const char* kCompleteEnclosures = "enclosures_built";
/// 1 once a level has been played or shared from the editor.
inline constexpr const char* kLevelPublished = "level_published";
}  // namespace counter

[[nodiscard]] bool is_rival_beaten(const ProgressStore& progress, Skill skill);

/// See GameDefinition::update_derived_counters.
void update_derived_counters(ProgressStore& progress);

/// `events` are those of one accepted action, and `state` is its result.
void record_stats(const GameState& state, const Events& events, ProgressStore& progress);

}  // namespace brolly::match3
