#pragma once

#include <span>
#include <vector>

#include "games/match3/rules/board.hpp"

namespace brolly::match3 {

/// The cells that a falling piece passes, from the last to the first. A lane skips holes, and continues from a burrow's
/// exit to its entrance. On a board without burrows, each column is one lane.
using Lane = std::span<const Cell>;

/// The lanes of a board, ordered by the column of their ends. They depend only on its holes and terrain.
class Lanes {
 public:
  /// Each burrow of `board` must have one entrance and one exit.
  explicit Lanes(const Board& board);
  Lanes(const Lanes&) = delete;
  Lanes& operator=(const Lanes&) = delete;

  [[nodiscard]] auto begin() const { return lanes_.begin(); }
  [[nodiscard]] auto end() const { return lanes_.end(); }
  /// Excludes holes, and cells that burrows join in a cycle.
  [[nodiscard]] int get_cell_count() const { return static_cast<int>(cells_.size()); }

 private:
  void add_lane(const Board& board, Cell end_cell);

  /// `lanes_` refers to this storage.
  std::vector<Cell> cells_;
  std::vector<Lane> lanes_;
};

/// Whether a piece cannot fall beyond `cell`. Eggs are collected there.
[[nodiscard]] bool is_lane_end(const Board& board, Cell cell);

/// Throws InputError unless each burrow number has one entrance and one exit, and the burrows form no cycle.
void validate_burrows(const Board& board);

}  // namespace brolly::match3
