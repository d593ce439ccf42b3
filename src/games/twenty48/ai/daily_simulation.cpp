#include "games/twenty48/ai/daily_simulation.hpp"

#include <optional>

#include "games/twenty48/ai/expectimax.hpp"
#include "games/twenty48/ai/heuristic_evaluator.hpp"
#include "games/twenty48/ai/skill_players.hpp"
#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {
namespace {

constexpr int kCasualRandomMovePercent = 20;

struct SearchProfile {
  int depth = 0;
  /// The bound of the random error in the value of each move, in thousandths of that value.
  int max_error = 0;
};

constexpr SearchProfile kRegularSearch{.depth = 1, .max_error = 60};
constexpr SearchProfile kExpertSearch{.depth = 2, .max_error = 5};

/// It needs no network, and only arithmetic that rounds identically on every machine.
struct PenaltyEvaluator {
  using BoardType = Board;

  [[nodiscard]] static auto compute_afterstates(const Board& board) {
    return HeuristicEvaluator::compute_afterstates(board);
  }
  [[nodiscard]] static float evaluate_afterstate(const Board& board) {
    return 1 / static_cast<float>(compute_board_penalty(board));
  }
};

/// A chain does not help on the daily's scattered board, so the two higher skills reduce its penalty instead.
Direction choose_daily_move(const Board& board, Skill skill, Random& random) {
  if (skill == Skill::casual) {
    return random.next_bool(kCasualRandomMovePercent, 100) ? random.pick_element(kDirections)
                                                           : choose_casual_move(board).value();
  }
  const SearchProfile profile = skill == Skill::expert ? kExpertSearch : kRegularSearch;
  const PenaltyEvaluator evaluator;
  MoveValues values = Expectimax(evaluator, 0).evaluate_moves_at_depth(board, profile.depth);
  for (std::optional<float>& value : values) {
    if (value) {
      *value *= static_cast<float>(1000 + random.next_int_in_range(-profile.max_error, profile.max_error));
    }
  }
  return find_best_move(values).value();
}

}  // namespace

Score simulate_daily(Seed deal_seed, Skill skill, Seed player_seed) {
  GameState state = make_daily_state(deal_seed);
  Random random{player_seed};
  while (!is_over(state)) {
    apply_slide(state, choose_daily_move(state.board, skill, random));
  }
  return state.score;
}

}  // namespace brolly::twenty48
