#pragma once

#include <variant>
#include <vector>

#include "games/twenty48/rules/game_clock.hpp"
#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {

/// From Slide or Redo.
struct MovePlayed {
  MoveResult move;
};

struct MoveUndone {
  MoveResult move;
};

/// Follows a MovePlayed that made a new largest tile in a game with a clock.
struct SplitRecorded {
  Split split;
};

struct ClockAdvanced {};
struct HintRequested {};
struct Rewound {};
struct MarkedAssisted {};
struct WinAcknowledged {};

struct ReviewCompleted {
  int accuracy_percent = 0;
  Seed game_id{};
};

using Event = std::variant<MovePlayed, MoveUndone, SplitRecorded, ClockAdvanced, HintRequested, Rewound, MarkedAssisted,
                           WinAcknowledged, ReviewCompleted>;
using Events = std::vector<Event>;

}  // namespace brolly::twenty48
