#pragma once

#include <string>

#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Returns the daily course as six roofs and a flag, with the last crash, or the rider and the unused spare umbrellas.
[[nodiscard]] std::string format_emoji_picture(const GameState& state);

}  // namespace brolly::runner
