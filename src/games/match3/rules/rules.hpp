#pragma once

#include "games/match3/rules/action.hpp"
#include "games/match3/rules/event.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// Applies `action` and all its consequences. Returns no events, and changes nothing, if it is rejected.
Events apply_rules(GameState& state, const Action& action);

/// Rejects an illegal `swap`, and any swap once the game is over.
Events apply_swap(GameState& state, Swap swap);

/// Returns TimeAdvanced, followed by the finale if the time ran out. Only rejected once the game is over.
Events advance_timers(GameState& state, AdvanceTime action);

}  // namespace brolly::match3
