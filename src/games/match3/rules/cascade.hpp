#pragma once

#include <cstddef>

#include "games/match3/rules/event.hpp"
#include "games/match3/rules/lanes.hpp"
#include "games/match3/rules/piece_spawner.hpp"

namespace brolly::match3 {

/// Alternates CascadeSteps and gravity until the board has no match.
class Cascade {
 public:
  /// If `spawner` is null, emptied cells are not refilled, so the result depends only on the visible board.
  /// If `is_fever`, points are doubled and each match of the swap itself also detonates as a bomb.
  /// `lanes` are those of `board`.
  Cascade(Board& board, const Lanes& lanes, PieceSpawner* spawner, Events& events, bool is_fever = false)
      : board_(board), lanes_(lanes), spawner_(spawner), events_(events), is_fever_(is_fever) {}

  /// Resolves `swap`, which must be legal, and then the flow of the streams.
  void resolve_move(Swap swap);
  /// `swap` must satisfy can_attempt_swap.
  void resolve_free_swap(Swap swap);
  /// The piece in `cell` must be destructible.
  void resolve_net(Cell cell);
  /// Detonates every special that is not caged.
  void detonate_all_specials();

 private:
  [[nodiscard]] int get_bonus_multiplier() const { return is_fever_ ? 2 : 1; }
  void resolve_swap(const PiecesSwapped& swapped);
  /// Returns whether any piece moved.
  bool flow_streams();
  void resolve_until_stable();
  void apply_gravity();
  void collapse_lane(Lane lane);
  void refill_lane(Lane lane, std::size_t first_index, std::size_t end_index);
  void drop_piece(Lane path);
  [[nodiscard]] Piece spawn_piece(Cell cell, bool spawns_at_top);
  /// Returns whether any egg was collected.
  bool collect_eggs();

  Board& board_;
  const Lanes& lanes_;
  PieceSpawner* spawner_;
  Events& events_;
  bool is_fever_;
  int step_number_ = 1;
};

}  // namespace brolly::match3
