#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "core/random.hpp"
#include "core/skill.hpp"
#include "games/match3/rules/level.hpp"

namespace brolly::match3 {

/// The results of one skill's bot on one level.
struct LevelDifficulty {
  int game_count = 0;
  /// Each has one entry for each won game, in ascending order.
  std::vector<int> winning_move_counts;
  std::vector<int> winning_scores;

  /// Each returns 0 if no game was won.
  [[nodiscard]] int get_win_percent() const;
  [[nodiscard]] double get_win_rate() const;
  [[nodiscard]] int get_median_winning_score() const;
  /// Returns the smallest move limit within which `win_percent` of the games were won, if that many were.
  [[nodiscard]] std::optional<int> find_move_limit(int win_percent) const;
};

/// Plays `level` with `game_count` consecutive seeds from `first_seed`. If `stop_token` is stopped, it returns the
/// games finished so far.
[[nodiscard]] LevelDifficulty measure_difficulty(const Level& level, Skill skill, int game_count,
                                                 const std::stop_token& stop_token = {}, Seed first_seed = Seed{1});

/// Returns the two median winning scores, rounded to a multiple of 50. The third star always costs more than the
/// second.
[[nodiscard]] StarScores suggest_star_scores(const LevelDifficulty& regular, const LevelDifficulty& expert);

}  // namespace brolly::match3
