#pragma once

#include <array>

#include "games/twenty48/ai/bitboard.hpp"
#include "games/twenty48/ai/chain.hpp"
#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

/// Returns the penalty for tile count, non-monotonic lines and unequal neighbours. It is positive if `board` has a
/// tile.
[[nodiscard]] int compute_board_penalty(const Board& board);

/// Evaluates a board of any size by compute_board_penalty, and by how well its tiles follow the root's chain path.
class HeuristicEvaluator {
 public:
  using BoardType = Board;

  /// Normalises the values for boards within a few moves of `root`.
  explicit HeuristicEvaluator(const Board& root);

  /// The rewards are 0, because the penalty already accounts for merges.
  [[nodiscard]] static std::array<Afterstate<Board>, 4> compute_afterstates(const Board& board);

  /// Returns about 1 for the best arrangement of the tiles, and approaches 0 as the penalty grows.
  [[nodiscard]] float evaluate_afterstate(const Board& board) const;

 private:
  ChainPath path_;
  /// The fraction of the value that depends on the weighted sum along `path_`.
  float path_share_;
  /// The weighted sum along `path_` of the best arrangement of the root's tiles.
  float baseline_path_sum_ = 0;
  /// The penalty of the best arrangement of the root's tiles.
  float baseline_penalty_ = 0;
  /// The additional penalty that divides the value by e.
  float penalty_scale_;
};

}  // namespace brolly::twenty48
