#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/direction.hpp"
#include "games/twenty48/ai/bitboard.hpp"

namespace brolly::twenty48 {

/// One value per move in the order of kDirections; std::nullopt for an illegal move.
using MoveValues = std::array<std::optional<float>, 4>;

/// Returns std::nullopt if no move is legal.
[[nodiscard]] inline std::optional<Direction> find_best_move(const MoveValues& values) {
  const auto* const best = std::ranges::max_element(values);
  return *best ? std::optional{kDirections[static_cast<std::size_t>(best - values.begin())]} : std::nullopt;
}

/// Generates the afterstates of a board and estimates their values, which must not be negative.
template <typename T>
concept Evaluator = requires(const T& evaluator, const T::BoardType& board) {
  { evaluator.compute_afterstates(board) } -> std::same_as<std::array<Afterstate<typename T::BoardType>, 4>>;
  { evaluator.evaluate_afterstate(board) } -> std::same_as<float>;
};

/// Expectimax search: max nodes choose a move, and chance nodes average over the spawns. A lost game has the value 0.
template <Evaluator LeafEvaluator>
class Expectimax {
 public:
  using BoardType = LeafEvaluator::BoardType;

  /// `node_budget` is the approximate number of leaf evaluations. It is a count, not a time, so the search is
  /// deterministic.
  Expectimax(const LeafEvaluator& evaluator, std::int64_t node_budget)
      : evaluator_(evaluator),
        node_budget_(node_budget),
        transposition_table_(
            std::bit_ceil(static_cast<std::size_t>(std::clamp<std::int64_t>(node_budget / 8, 16, kMaxTableSize)))) {}

  /// Deepens iteratively while the estimated cost of the next iteration fits the budget. Nearly full boards have the
  /// lowest branching factor, so they are searched deepest.
  [[nodiscard]] MoveValues evaluate_moves(const BoardType& board) {
    MoveValues values;
    std::int64_t previous_cost = 0;
    for (int depth = 0; depth <= kMaxDepth; ++depth) {
      const std::int64_t initial_node_count = evaluated_node_count_;
      values = evaluate_moves_at_depth(board, depth);
      const std::int64_t cost = evaluated_node_count_ - initial_node_count;
      const std::int64_t branching_factor =
          previous_cost > 0 ? cost / previous_cost : std::int64_t{8} * count_empty_cells(board);
      if (evaluated_node_count_ + cost * std::max(branching_factor, kMinBranchingFactor) > node_budget_) {
        break;
      }
      previous_cost = cost;
    }
    return values;
  }

  /// Searches `depth` spawns ahead, whatever the budget.
  [[nodiscard]] MoveValues evaluate_moves_at_depth(const BoardType& board, int depth) {
    const auto afterstates = evaluator_.compute_afterstates(board);
    MoveValues values;
    for (std::size_t i = 0; i < afterstates.size(); ++i) {
      if (afterstates[i].board != board) {
        values[i] = afterstates[i].reward + evaluate_chance_node(afterstates[i].board, depth);
      }
    }
    return values;
  }

 private:
  static constexpr int kMaxDepth = 12;
  static constexpr std::int64_t kMinBranchingFactor = 3;
  static constexpr std::int64_t kMaxTableSize = 1 << 18;
  /// The number of moves that a max node below the root expands.
  static constexpr int kBeamWidth = 2;

  struct TranspositionEntry {
    std::uint64_t hash = 0;
    float value = 0;
    int depth = 0;
  };

  static int count_empty_cells(const BoardType& board) { return std::popcount(board.get_empty_mask()); }

  /// Returns the expected value of `afterstate`, searching `depth` spawns ahead.
  float evaluate_chance_node(const BoardType& afterstate, int depth) {
    if (depth <= 0) {
      ++evaluated_node_count_;
      return evaluator_.evaluate_afterstate(afterstate);
    }
    const std::uint64_t hash = afterstate.compute_hash();
    TranspositionEntry& entry = transposition_table_[hash & (transposition_table_.size() - 1)];
    if (entry.hash == hash && entry.depth >= depth) {
      return entry.value;
    }
    float sum = 0;
    for (std::uint64_t mask = afterstate.get_empty_mask(); mask != 0; mask &= mask - 1) {
      const int cell_index = std::countr_zero(mask);
      // A 4 spawns with probability 0.1, so its subtree is searched to `depth - 2` instead of `depth - 1`.
      sum += 0.9F * evaluate_max_node(afterstate.with_tile(cell_index, 1), depth - 1) +
             0.1F * evaluate_max_node(afterstate.with_tile(cell_index, 2), depth - 2);
    }
    entry = {hash, sum / static_cast<float>(count_empty_cells(afterstate)), depth};
    return entry.value;
  }

  /// Returns the value of the best move. Only the kBeamWidth moves with the highest depth-0 values are expanded.
  float evaluate_max_node(const BoardType& board, int depth) {
    constexpr float kIllegalMove = -1;
    const auto afterstates = evaluator_.compute_afterstates(board);
    std::array<float, 4> shallow_values{};
    for (std::size_t i = 0; i < afterstates.size(); ++i) {
      shallow_values[i] = afterstates[i].board == board
                              ? kIllegalMove
                              : afterstates[i].reward + evaluate_chance_node(afterstates[i].board, 0);
    }
    if (depth <= 0) {
      return std::max(0.0F, std::ranges::max(shallow_values));
    }
    float value = 0;
    for (int rank = 0; rank < kBeamWidth; ++rank) {
      const auto i = static_cast<std::size_t>(std::ranges::max_element(shallow_values) - shallow_values.begin());
      if (std::exchange(shallow_values[i], kIllegalMove) != kIllegalMove) {
        value = std::max(value, afterstates[i].reward + evaluate_chance_node(afterstates[i].board, depth));
      }
    }
    return value;
  }

  const LeafEvaluator& evaluator_;
  std::int64_t node_budget_;
  std::int64_t evaluated_node_count_ = 0;
  std::vector<TranspositionEntry> transposition_table_;
};

}  // namespace brolly::twenty48
