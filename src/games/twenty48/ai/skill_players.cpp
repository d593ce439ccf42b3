#include "games/twenty48/ai/skill_players.hpp"

#include <array>

#include "games/twenty48/ai/chain.hpp"
#include "games/twenty48/ai/expectimax.hpp"
#include "games/twenty48/ai/heuristic_evaluator.hpp"

namespace brolly::twenty48 {
namespace {

struct ChainEvaluator {
  using BoardType = Board;

  ChainPath path;

  [[nodiscard]] static auto compute_afterstates(const Board& board) {
    return HeuristicEvaluator::compute_afterstates(board);
  }
  [[nodiscard]] float evaluate_afterstate(const Board& board) const { return path.compute_weighted_sum(board, 0.5F); }
};

}  // namespace

std::optional<Direction> choose_casual_move(const Board& board) {
  for (const Direction direction : {Direction::down, Direction::left, Direction::right, Direction::up}) {
    if (can_slide(board, direction)) {
      return direction;
    }
  }
  return std::nullopt;
}

std::optional<Direction> choose_regular_move(const Board& board) {
  const ChainEvaluator evaluator{find_chain_path(board)};
  return find_best_move(Expectimax(evaluator, 0).evaluate_moves_at_depth(board, 1));
}

}  // namespace brolly::twenty48
