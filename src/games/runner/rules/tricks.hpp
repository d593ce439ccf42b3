#pragma once

#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"

// Detects and scores tricks.
namespace brolly::runner {

void score_trick(GameState& state, Trick trick, Events& events);
/// Scores close shaves and long glides, and runs the combo's timer, after the player has moved against `sample`.
void advance_style(GameState& state, const CollisionSample& sample, Events& events);
/// Ends the combo and the tricks in progress.
void reset_style(GameState& state, Events& events);

}  // namespace brolly::runner
