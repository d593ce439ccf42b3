#pragma once

#include "games/match3/renderer/animation_state.hpp"

namespace brolly::match3 {

/// Starts the visual effects and the banner of an event that has become due, and applies it to the HUD. Returns whether
/// it earned a star.
bool start_event_effects(AnimationState& animation, const GameState& state, const TimedEvent& timed_event,
                         bool has_reduced_motion);

}  // namespace brolly::match3
