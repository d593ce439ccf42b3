#pragma once

#include <cstddef>

#include "games/runner/rules/action.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/instance_state.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// AdvanceTime drops the events of further ticks, which bounds its memory. That takes minutes without input, which only
/// a zen run survives.
inline constexpr std::size_t kMaxEventCount = 4096;

/// Returns no events, and changes nothing, if `action` is rejected.
[[nodiscard]] Events apply_rules(InstanceState& state, const Action& action);

/// Runs one tick of a run that is not over, and appends to `events`. It does not consume time from `state.timestep`.
void advance_tick(GameState& state, Events& events);

}  // namespace brolly::runner
