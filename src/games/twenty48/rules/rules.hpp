#pragma once

#include "games/twenty48/rules/action.hpp"
#include "games/twenty48/rules/event.hpp"
#include "games/twenty48/rules/instance_state.hpp"
#include "games/twenty48/rules/undo_stack.hpp"

namespace brolly::twenty48 {

/// Whether the rules accept AdvanceClock.
[[nodiscard]] bool is_clock_running(const InstanceState& state);

/// Applies `action` to `state`. Returns no events, and changes nothing, if `action` is not valid in `state`.
Events apply_rules(InstanceState& state, UndoStack& undo_stack, const Action& action);

}  // namespace brolly::twenty48
