#pragma once

#include <cstdint>

#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// The bot's memory between ticks. It is part of the state so that a restored bot game continues identically.
struct BotPlan {
  bool has_planned_press = false;
  /// The tick of the planned press, or otherwise of the next search.
  std::int64_t due_tick = 0;
  int hold_ticks_left = 0;
  bool operator==(const BotPlan&) const = default;
};

struct InstanceState {
  GameState game;
  BotPlan bot_plan;
  bool operator==(const InstanceState&) const = default;
};

}  // namespace brolly::runner
