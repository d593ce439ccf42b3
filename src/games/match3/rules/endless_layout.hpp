#pragma once

#include "games/match3/rules/piece_spawner.hpp"

namespace brolly::match3 {

inline constexpr int kEndlessBoardSize = 7;

/// Returns the unfilled Endless board with the shape and the obstacle of `world_index`.
[[nodiscard]] Board make_endless_layout(int world_index);

/// Returns `layout`, filled with the movable animals of `board` that its free cells cover and with new animals. The
/// specials in other cells move to free cells. Both boards have the same size.
[[nodiscard]] Board transfer_pieces(const Board& board, Board layout, PieceSpawner& spawner);

}  // namespace brolly::match3
