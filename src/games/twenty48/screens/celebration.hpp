#pragma once

#include "games/twenty48/renderer/win_effects.hpp"
#include "games/twenty48/rules/instance_state.hpp"

namespace brolly::twenty48 {

/// Returns the banner for the tile that the last move made at `cell`, which is the winning tile or a larger one.
[[nodiscard]] Celebration make_celebration(const InstanceState& state, Cell cell, bool is_best_time);

/// Such as "912 moves in 11:40", or "912 moves" for a game without a clock.
[[nodiscard]] LocalisedText format_moves_and_time(const InstanceState& state);

}  // namespace brolly::twenty48
