#pragma once

// The one rule that decides what a game earns.

#include <cstdint>

#include "core/game_status.hpp"
#include "core/localised_text.hpp"
#include "games/api/game_config.hpp"

namespace brolly::app {

/// What the save knows about a game, beyond its config and status.
struct GameOrigin {
  /// It was created while its level was locked or its date was in the future.
  bool is_preview = false;
  /// It is a daily challenge, but not the ranked attempt.
  bool is_daily_practice = false;
  /// It is the ranked daily attempt, and its seed was played in another game before it ended.
  bool is_rehearsed = false;
  /// It was copied from a started game.
  bool is_fork = false;
  /// It was copied before it ended.
  bool is_revealed = false;
};

enum class RankingCategory : std::uint8_t {
  /// Sets the best and the recent scores, and earns stars, missions and achievements.
  counted,
  /// These two are kept apart: each sets only a best of its own, and adds to the totals.
  assisted,
  practice,
  /// Changes no record.
  not_counted,
};

struct Ranking {
  RankingCategory category = RankingCategory::counted;
  /// For the player, such as "Chosen seed". Empty if the game counts.
  LocalisedText reason;

  [[nodiscard]] bool is_counted() const { return category == RankingCategory::counted; }
  /// Such as "Chosen seed · score kept apart". Empty if the game counts.
  [[nodiscard]] LocalisedText format_notice() const;
};

/// A game counts only if the player neither chose nor rehearsed its random deal, and used no help.
[[nodiscard]] Ranking rank_game(const games::GameConfig& config, const GameStatus& status, const GameOrigin& origin);

}  // namespace brolly::app
