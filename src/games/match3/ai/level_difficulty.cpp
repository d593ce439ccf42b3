#include "games/match3/ai/level_difficulty.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "games/match3/ai/bot.hpp"
#include "games/match3/rules/rules.hpp"

namespace brolly::match3 {

int LevelDifficulty::get_win_percent() const { return static_cast<int>(std::lround(100 * get_win_rate())); }

double LevelDifficulty::get_win_rate() const {
  return static_cast<double>(winning_scores.size()) / std::max(1, game_count);
}

int LevelDifficulty::get_median_winning_score() const {
  return winning_scores.empty() ? 0 : winning_scores[winning_scores.size() / 2];
}

std::optional<int> LevelDifficulty::find_move_limit(int win_percent) const {
  const auto index = static_cast<std::size_t>((game_count * win_percent - 1) / 100);
  return index < winning_move_counts.size() ? std::optional{winning_move_counts[index]} : std::nullopt;
}

LevelDifficulty measure_difficulty(const Level& level, Skill skill, int game_count, const std::stop_token& stop_token,
                                   Seed first_seed) {
  LevelDifficulty difficulty;
  for (; difficulty.game_count < game_count && !stop_token.stop_requested(); ++difficulty.game_count) {
    GameState state = make_initial_state(
        level, Seed{std::to_underlying(first_seed) + static_cast<std::uint64_t>(difficulty.game_count)});
    while (!state.is_over) {
      apply_swap(state, choose_swap(state, skill).value());
    }
    if (is_won(state)) {
      difficulty.winning_move_counts.push_back(state.move_count);
      difficulty.winning_scores.push_back(static_cast<int>(state.score));
    }
  }
  std::ranges::sort(difficulty.winning_move_counts);
  std::ranges::sort(difficulty.winning_scores);
  return difficulty;
}

StarScores suggest_star_scores(const LevelDifficulty& regular, const LevelDifficulty& expert) {
  constexpr int kStep = 50;
  const auto round_median = [](const LevelDifficulty& difficulty) {
    return std::min((difficulty.get_median_winning_score() + kStep / 2) / kStep * kStep, kMaxStarScore - kStep);
  };
  return {round_median(regular), std::max(round_median(expert), round_median(regular) + kStep)};
}

}  // namespace brolly::match3
