#include "games/twenty48/rules/move.hpp"

#include <algorithm>

namespace brolly::twenty48 {

Tile MoveResult::get_max_merged_tile() const {
  Tile max_tile = Tile::none;
  for (const TileMovement& movement : movements) {
    max_tile = std::max(max_tile, movement.is_merge ? get_doubled_tile(movement.tile) : Tile::none);
  }
  return max_tile;
}

int MoveResult::get_merge_count() const {
  return static_cast<int>(std::ranges::count_if(movements, &TileMovement::is_merge));
}

std::optional<MoveResult> apply_slide(GameState& state, Direction direction) {
  if (!is_legal_move(state, direction)) {
    return std::nullopt;
  }
  MoveResult move;
  move.direction = direction;
  move.points = slide_tiles(state.board, direction, &move.movements);
  move.spawn_cell = spawn_tile(state);
  move.spawned_tile = state.board[move.spawn_cell];
  state.score += move.points;
  ++state.move_count;
  return move;
}

MoveResult replay_move(UndoEntry entry) { return apply_slide(entry.state, entry.direction).value(); }

}  // namespace brolly::twenty48
