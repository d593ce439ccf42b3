#pragma once

// The bot's lower skills, which model people and need no network. Both return std::nullopt if no tile can slide.

#include <optional>

#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

/// Returns the first legal move of down, left, right and up.
[[nodiscard]] std::optional<Direction> choose_casual_move(const Board& board);

/// Looks two moves ahead, and returns the move that best keeps the tiles in a descending chain from the corner.
[[nodiscard]] std::optional<Direction> choose_regular_move(const Board& board);

}  // namespace brolly::twenty48
