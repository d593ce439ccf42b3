#pragma once

#include "core/random.hpp"
#include "games/match3/rules/board.hpp"

namespace brolly::match3 {

/// The source of new pieces.
struct PieceSpawner {
  Random random;
  AnimalKinds animal_kinds;
  /// Collecting an egg moves one egg from the reserve to the queue. A queued egg is the next piece to spawn at the top.
  int reserve_egg_count = 0;
  int queued_egg_count = 0;

  bool operator==(const PieceSpawner&) const = default;
};

/// Returns a random kind that creates no match in `cell`.
[[nodiscard]] AnimalKind pick_non_matching_kind(const Board& board, Cell cell, PieceSpawner& spawner);

/// Replaces every AnimalKind::any animal without creating a match.
void fill_board(Board& board, PieceSpawner& spawner);

/// Permutes the movable animals so that there is a legal swap and no match. The fallbacks are to change their kinds,
/// then to turn one into a rainbow. Returns false, with `board` unchanged, if no animal can be swapped.
[[nodiscard]] bool shuffle_board(Board& board, PieceSpawner& spawner);

}  // namespace brolly::match3
