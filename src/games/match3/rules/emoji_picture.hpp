#pragma once

#include <string>

#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// Returns a row of eight animals of increasing size, one for each 1,500 points. Leaves replace the missing ones.
[[nodiscard]] std::string format_emoji_picture(const GameState& state);

}  // namespace brolly::match3
