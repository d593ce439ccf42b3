#pragma once

#include <cstdint>
#include <vector>

#include "games/twenty48/ai/move_evaluation.hpp"
#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

/// What the better of two moves does and the worse one does not.
enum class ReasonKind : std::uint8_t {
  avoids_loss,
  keeps_corner,
  takes_corner,
  opens_corner,
  avoids_forced_move,
  avoids_spawn_behind,
  merges_chain,
  locks_line,
  keeps_line_locked,
  extends_chain,
  merges_pair,
  prepares_merge,
  frees_space,
  avoids_trapped_tile,
  stays_near_corner,
  groups_similar_tiles,
  // The kinds below name no difference that the player can see.
  has_better_value,
  has_similar_value,
  is_only_move,
};

struct MoveReason {
  ReasonKind kind = ReasonKind::is_only_move;
  Direction better_direction{};
  Direction worse_direction{};
  /// The tile that the sentence names, if any.
  Tile tile = Tile::none;
  /// The tiles to highlight, on the board before the move.
  std::vector<Cell> cells;
  /// The edge of the board that the home line lies on.
  Direction home_edge = Direction::down;
  /// The numbers of empty cells after each slide, before the spawn.
  int better_empty_count = 0;
  int worse_empty_count = 0;

  [[nodiscard]] bool is_clear_difference() const { return kind < ReasonKind::groups_similar_tiles; }
  [[nodiscard]] bool is_visible_difference() const { return kind < ReasonKind::has_better_value; }
};

/// Returns the most important advantage of the legal move `better` over the legal move `worse` that can be seen on
/// `board`, or ReasonKind::has_better_value if there is none.
[[nodiscard]] MoveReason compare_moves(const Board& board, Direction better, Direction worse);

/// Explains the grade of the legal move `direction`. A best or good move is compared with a worse one, and any other
/// with the best move.
[[nodiscard]] MoveReason explain_move(const Board& board, const MoveEvaluations& evaluations, Direction direction);

}  // namespace brolly::twenty48
