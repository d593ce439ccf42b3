#include "games/runner/rules/rules.hpp"

#include <variant>

#include "games/runner/rules/carry.hpp"
#include "games/runner/rules/collectables.hpp"
#include "games/runner/rules/event_emitter.hpp"
#include "games/runner/rules/movement_events.hpp"
#include "games/runner/rules/tricks.hpp"

namespace brolly::runner {
namespace {

void handle_crash(GameState& state, Events& events) {
  if (state.has_power_up(PowerUp::spare_hat)) {
    end_power_up(state, PowerUp::spare_hat, events);
  } else if (state.lives_left > 0) {
    --state.lives_left;
  } else if (state.mode != Mode::zen) {
    state.timestep = {};
    emit_player_event(state, EventKind::died, events);
    return;
  }
  state.is_respawning = true;
  start_carry(state);
  emit_player_event(state, EventKind::respawned, events);
  reset_coin_streak(state, events);
  reset_style(state, events);
}

void move_player(GameState& state, Length previous_x, Events& events) {
  PlayerMove move{.previous_player = state.player, .previous_x = previous_x};
  if (state.is_carried()) {
    advance_carry(state);
  } else {
    move.sample = state.course.sample_collisions(previous_x, state.x);
    move.contact = state.player.advance_tick(move.sample);
    if (state.player.is_dead()) {
      handle_crash(state, events);
      return;
    }
    report_move(state, move, events);
    advance_style(state, move.sample, events);
  }
  if (!state.is_respawning) {
    collect_items(state, previous_x, events);
    report_passed_objects(state, previous_x, events);
  }
  if (state.has_power_up(PowerUp::flock) && !state.is_carried()) {
    state.is_carried_by_flock = true;
    start_carry(state);
  }
  report_umbrella(state, move.previous_player, events);
}

void handle_action(GameState& state, PressButton /*action*/, Events& events) {
  if (state.is_over() || state.player.is_button_down()) {
    return;
  }
  emit_player_event(state, EventKind::button_pressed, events);
  if (state.is_carried()) {
    state.player.button_state = ButtonState::idle;
    return;
  }
  const Player previous_player = state.player;
  state.player.press_button(state.sample_ahead(kJumpBufferTicks));
  report_press(state, previous_player, events);
}

void handle_action(GameState& state, ReleaseButton /*action*/, Events& events) {
  if (state.is_over() || !state.player.is_button_down()) {
    return;
  }
  emit_player_event(state, EventKind::button_released, events);
  const Player previous_player = state.player;
  state.player.release_button();
  report_umbrella(state, previous_player, events);
}

void handle_action(GameState& state, AdvanceTime action, Events& events) {
  if (state.is_over()) {
    return;
  }
  emit_player_event(state, EventKind::time_advanced, events);
  for (auto tick_count = state.timestep.advance(action.elapsed); tick_count > 0 && !state.is_over(); --tick_count) {
    advance_tick(state, events);
    if (events.size() > kMaxEventCount) {
      events.resize(kMaxEventCount);
    }
  }
}

void handle_action(GameState& state, Pause /*action*/, Events& events) {
  if (!state.is_over()) {
    emit_player_event(state, EventKind::paused, events);
    state.player.release_for_pause();
  }
}

void handle_action(const GameState& state, const SetBotPlan& /*action*/, Events& events) {
  emit_player_event(state, EventKind::bot_plan_set, events);
}

}  // namespace

Events apply_rules(InstanceState& state, const Action& action) {
  Events events;
  events.reserve(8);  // Almost every action then needs only one allocation.
  std::visit([&](const auto& alternative) { handle_action(state.game, alternative, events); }, action);
  if (!events.empty()) {
    const auto* const set_bot_plan = std::get_if<SetBotPlan>(&action);
    state.bot_plan = set_bot_plan != nullptr ? set_bot_plan->plan : BotPlan{};
  }
  return events;
}

void advance_tick(GameState& state, Events& events) {
  const Length previous_x = state.x;
  ++state.tick;
  state.x += state.get_speed();
  state.stats[StatKind::metres] = state.x / metres(1);
  state.generator.generate_ahead(state.course, state.x);
  if (const Zone& zone = state.course.get_zone(state.x); zone.start_x > previous_x) {
    ++state.stats[StatKind::districts];
    emit_player_event(state, EventKind::district_entered, events);
  }
  advance_power_ups(state, events);
  move_player(state, previous_x, events);
  if (state.is_finished()) {
    state.timestep = {};
    emit_player_event(state, EventKind::finished, events);
  }
}

}  // namespace brolly::runner
