#pragma once

#include <string>

#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

/// Returns a coloured square for each of the eight largest tiles, in descending order, and a star for a 2048.
[[nodiscard]] std::string format_emoji_picture(const GameState& state);

}  // namespace brolly::twenty48
