#include "app/session/ranking.hpp"

namespace brolly::app {

LocalisedText Ranking::format_notice() const {
  if (is_counted()) {
    return {};
  }
  return category == RankingCategory::not_counted ? tr("{} · not counted", reason)
                                                  : tr("{} · score kept apart", reason);
}

Ranking rank_game(const games::GameConfig& config, const GameStatus& status, const GameOrigin& origin) {
  using enum RankingCategory;
  if (!config.counts_for_records()) {
    return {not_counted, config.board ? tr("Your own board") : tr("Your own level")};
  }
  if (origin.is_preview && !config.date) {
    return {not_counted, tr("Locked level")};
  }
  const RankingCategory category = status.is_assisted || origin.is_revealed ? assisted : practice;
  // An undo after game over continues in a copy, but to the player it is the same game with help.
  if (origin.is_revealed || (origin.is_fork && !status.is_assisted)) {
    return {category, tr("Copied game")};
  }
  if (status.is_assisted) {
    return {category, tr("With help")};
  }
  // A puzzle has no deal to choose, and a daily has its own rule. Even in a stage, a ghost sets the upgrades.
  if (config.challenge && !config.date && (config.has_fixed_seed || config.ghost)) {
    return {category, tr("Friend’s deal")};
  }
  if (config.ghost && config.has_fixed_seed) {
    return {category, tr("Race")};
  }
  if (origin.is_daily_practice) {
    return {category, tr("Practice")};
  }
  if (origin.is_rehearsed) {
    return {category, tr("Played in advance")};
  }
  if (config.has_fixed_seed && !config.date) {
    return {category, tr("Chosen seed")};
  }
  return {};
}

}  // namespace brolly::app
