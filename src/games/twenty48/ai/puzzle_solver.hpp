#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

using Solution = std::vector<Direction>;

/// About half a second of search, and far more than any built-in puzzle needs from its initial state.
inline constexpr std::int64_t kDefaultSolverNodeLimit = 4'000'000;

struct SolverResult {
  /// All the shortest move sequences that reach the goal within the move limit, in lexicographic order.
  std::vector<Solution> solutions;
  /// False if the node limit ended the search, so that `solutions` may be incomplete.
  bool is_exhaustive = true;

  [[nodiscard]] std::optional<Direction> get_first_move() const {
    return solutions.empty() ? std::nullopt : std::optional{solutions.front().front()};
  }
};

/// Searches by iterative deepening from `state`, which must have a puzzle. A finished puzzle has no solutions.
[[nodiscard]] SolverResult solve_puzzle(const GameState& state, std::int64_t node_limit = kDefaultSolverNodeLimit);

}  // namespace brolly::twenty48
