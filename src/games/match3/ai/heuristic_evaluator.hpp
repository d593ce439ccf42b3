#pragma once

#include <vector>

#include "games/match3/rules/lanes.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// Estimates the value of a move on one board, in score points.
class HeuristicEvaluator {
 public:
  /// `lanes` are those of `state.board`. `state` outlives the evaluator.
  HeuristicEvaluator(const GameState& state, const Lanes& lanes);

  /// `events` are those of the move, and `result` is the board after it.
  [[nodiscard]] int evaluate_move(const Events& events, const Board& result) const;

 private:
  /// Whether `content` has a special, an egg or an obstacle that an unmet goal counts.
  [[nodiscard]] bool has_non_animal_goal_item(const CellContent& content) const;
  [[nodiscard]] int evaluate_hit(const CellHit& hit) const;
  [[nodiscard]] int evaluate_egg_positions(const Board& board) const;
  [[nodiscard]] int evaluate_goals(const Events& events) const;
  [[nodiscard]] int evaluate_versus_turn(const Events& events) const;

  const GameState& state_;
  std::vector<Goal> unmet_goals_;
  Grid<int> proximity_bonuses_;
  /// Each cell's row, as if the burrows of its lane were unfolded upward. Empty if there is no egg.
  Grid<int> egg_depths_;
  /// Empty if there is no cub.
  Grid<int> mother_distances_;
  int initial_egg_value_ = 0;
};

}  // namespace brolly::match3
