#pragma once

#include <optional>
#include <vector>

#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

/// What one move did, for statistics, animation and sound.
struct MoveResult {
  Direction direction{};
  std::vector<TileMovement> movements;
  Score points = 0;
  Cell spawn_cell;
  Tile spawned_tile{};

  /// Returns the largest tile that a merge created, or Tile::none if there was no merge.
  [[nodiscard]] Tile get_max_merged_tile() const;
  [[nodiscard]] int get_merge_count() const;
};

/// Slides all tiles in `direction` and spawns one. Returns std::nullopt, and changes nothing, if the move is illegal.
std::optional<MoveResult> apply_slide(GameState& state, Direction direction);

/// A state and the legal move that was played from it.
struct UndoEntry {
  GameState state;
  Direction direction{};
  bool operator==(const UndoEntry&) const = default;
};

[[nodiscard]] MoveResult replay_move(UndoEntry entry);

}  // namespace brolly::twenty48
