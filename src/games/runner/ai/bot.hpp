#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/skill.hpp"
#include "games/runner/rules/action.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/instance_state.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// How a simulated player differs from a perfect one.
struct BotProfile {
  /// The bound of a press's bell-shaped timing error, which is three standard deviations.
  int max_error_ms = 0;
  /// The time from a press to the next decision. A lapse delays a press by the same time.
  int reaction_ms = 0;
  int late_presses_per_thousand = 0;
  /// Whether it makes a detour for a pickup.
  bool seeks_pickups = false;
  /// Whether it knows a stage's course in advance, and makes a detour for every ruby.
  bool has_learnt_stages = false;
};

[[nodiscard]] BotProfile get_bot_profile(Skill skill);

/// Returns the bot's button action, if any, and updates `plan`. Call it once before every tick, and apply the result.
/// The bot searches kLookaheadTicks ahead and aims at the middle of the widest input window. Its errors depend only on
/// the seed and the tick.
[[nodiscard]] std::optional<Action> choose_bot_action(BotPlan& plan, const GameState& state,
                                                      const BotProfile& profile = get_bot_profile(Skill::expert));

/// Returns the first tick after `state.tick` at which choose_bot_action has an effect. Earlier calls can be skipped.
[[nodiscard]] std::int64_t get_next_decision_tick(const BotPlan& plan, const GameState& state);

/// Lets the bot play a copy of `initial_state` until it is over or reaches `end_tick`. `on_event`, if set, is called
/// with every event and the state after it.
[[nodiscard]] GameState simulate_with_bot(GameState initial_state, std::int64_t end_tick,
                                          const BotProfile& profile = get_bot_profile(Skill::expert),
                                          const std::function<void(const GameState&, const Event&)>& on_event = {});

}  // namespace brolly::runner
