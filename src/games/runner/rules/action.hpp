#pragma once

#include <variant>

#include "core/time.hpp"
#include "games/runner/rules/instance_state.hpp"

namespace brolly::runner {

/// Rejected if the button is already down.
struct PressButton {};

/// Rejected if the button is not down.
struct ReleaseButton {};

/// Runs the ticks that become due. The result does not depend on how time is divided between actions.
struct AdvanceTime {
  Duration elapsed{};
};

/// For a pause or an interruption: releases the button without shortening a jump or a glide, and is a save point.
struct Pause {};

/// Ends a bot move. Every other accepted action invalidates the plan and resets it.
struct SetBotPlan {
  BotPlan plan;
};

/// Once the run is over, only SetBotPlan is accepted.
using Action = std::variant<PressButton, ReleaseButton, AdvanceTime, Pause, SetBotPlan>;

}  // namespace brolly::runner
