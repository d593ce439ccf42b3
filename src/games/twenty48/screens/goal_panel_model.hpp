#pragma once

#include <optional>
#include <span>

#include "games/api/daily_par.hpp"
#include "games/twenty48/renderer/goal_panel.hpp"
#include "games/twenty48/rules/game_clock.hpp"

namespace brolly::twenty48 {

/// Shows the moves, the time if there is one, and the entry of `best_times` for the next tile.
[[nodiscard]] GoalPanel make_classic_goal_panel(const GameState& state, std::optional<PlayTime> elapsed_time,
                                                std::span<const Split> best_times);
/// Shows `par`, if it is known, and which of its scores `state` has reached.
[[nodiscard]] GoalPanel make_daily_goal_panel(const GameState& state, const std::optional<games::DailyPar>& par);

}  // namespace brolly::twenty48
