#pragma once

#include <variant>

#include "core/direction.hpp"
#include "games/twenty48/rules/game_clock.hpp"
#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

struct Slide {
  Direction direction{};
};

struct Undo {};
struct Redo {};

/// Adds playing time. The clock runs from the first move until the game is over.
struct AdvanceClock {
  PlayTime elapsed{};
};

/// `sim` prints a hint after this action, which makes the game assisted.
struct RequestHint {};

// Only the window uses the actions below.

/// Returns to an earlier state of this game. It holds the state, so it does not depend on reading the step log.
struct Rewind {
  GameState target;
};

/// The player requested a hint or autoplay.
struct MarkAssisted {};

/// The win is being shown to the player. The rules accept this once per game.
struct AcknowledgeWin {};

/// The review has evaluated every move.
struct CompleteReview {
  int accuracy_percent = 0;
  /// Identifies the game in the accuracy history: the state of its generator before the first move.
  Seed game_id{};
};

using Action =
    std::variant<Slide, Undo, Redo, AdvanceClock, RequestHint, Rewind, MarkAssisted, AcknowledgeWin, CompleteReview>;

}  // namespace brolly::twenty48
