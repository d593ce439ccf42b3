#include "games/runner/rules/movement_events.hpp"

#include <algorithm>
#include <utility>

#include "games/runner/rules/event_emitter.hpp"
#include "games/runner/rules/tricks.hpp"

namespace brolly::runner {
namespace {

/// A jump is from an edge if the surface just ahead is at least this much lower.
constexpr Length kMinEdgeDrop = cm(100);

bool is_beside_player(const GameState& state, const auto& object) {
  return object.left < state.x + kPlayerHalfWidth && object.right > state.x - kPlayerHalfWidth - kMaxSpeed;
}

/// Sets `is_used` on the object of `kind` that the player touches. Returns false if it was already set.
bool mark_used(const GameState& state, auto& objects, auto kind) {
  const auto found = std::ranges::find_last_if(
      objects, [&](const auto& object) { return object.kind == kind && is_beside_player(state, object); });
  return !found.empty() && !std::exchange(found.front().is_used, true);
}

void report_jump(GameState& state, Events& events) {
  ++state.stats[StatKind::jumps];
  emit_player_event(state, EventKind::jumped, events);
  if (state.player.is_on_ramp) {
    ++state.stats[StatKind::ramp_jumps];
    score_trick(state, Trick::ramp_jump, events);
  }
}

void report_landing(GameState& state, const CollisionSample& sample, Events& events) {
  state.stats[StatKind::gaps_glided] += std::exchange(state.has_glided_over_gap, false) ? 1 : 0;
  state.style.bounce_chain = 0;
  emit_player_event(state, EventKind::landed, events);
  if (state.player.y != sample.walkway_y) {
    state.stats[StatKind::chimney_landings] += sample.wall_hazard == DeathCause::chimney ? 1 : 0;
    if (std::ranges::any_of(state.course.roofs,
                            [&](const Roof& roof) { return roof.is_carriage() && is_beside_player(state, roof); })) {
      ++state.stats[StatKind::carriages];
      emit_player_event(state, EventKind::carriage_boarded, events);
    }
  } else if (mark_used(state, state.course.platforms, PlatformKind::walkway)) {
    ++state.stats[StatKind::high_routes];
    score_trick(state, Trick::high_route, events);
  }
  if (state.player.is_taking_off()) {
    report_jump(state, events);
  }
}

void report_bounce(GameState& state, const PlayerMove& move, Events& events) {
  const bool is_awning = move.sample.bounce_kind == PlatformKind::awning;
  mark_used(state, state.course.platforms, move.sample.bounce_kind);
  ++state.stats[is_awning ? StatKind::awning_bounces : StatKind::balloons];
  emit_player_event(state, is_awning ? EventKind::awning_bounced : EventKind::balloon_popped, events);
  if (move.previous_player.has_buffered_jump) {
    emit_player_event(state, EventKind::bounce_boosted, events);
  }
  score_trick(state, Trick::bounce, events);
}

void report_grab(GameState& state, Events& events) {
  const bool is_cable = state.player.hang_kind == HangKind::cable;
  if (mark_used(state, state.course.hang_paths, state.player.hang_kind)) {
    ++state.stats[is_cable ? StatKind::cables : StatKind::balloons];
    score_trick(state, Trick::grab, events);
  }
  emit_player_event(state, is_cable ? EventKind::cable_grabbed : EventKind::balloon_grabbed, events);
}

void report_glide(GameState& state, const PlayerMove& move, Events& events) {
  state.glide_distance += state.x - move.previous_x;
  state.stats[StatKind::metres_glided] = state.glide_distance / metres(1);
  state.has_glided_over_gap = state.has_glided_over_gap || move.sample.floor_y == kNoSurface;
  const Player& previous_player = move.previous_player;
  if (previous_player.is_lifted_by(move.sample) && previous_player.vertical_velocity <= 0 &&
      state.player.vertical_velocity > 0 && previous_player.y < move.sample.updraught_top - cm(50)) {
    ++state.stats[StatKind::updraughts];
    emit_player_event(state, EventKind::updraught_entered, events);
  }
}

}  // namespace

void report_move(GameState& state, const PlayerMove& move, Events& events) {
  if (state.player.is_gliding()) {
    report_glide(state, move, events);
  }
  switch (move.contact) {
    case Contact::landing: report_landing(state, move.sample, events); break;
    case Contact::bounce: report_bounce(state, move, events); break;
    case Contact::grab: report_grab(state, events); break;
    case Contact::steam:
      ++state.stats[StatKind::steam_lifts];
      emit_player_event(state, EventKind::steam_entered, events);
      score_trick(state, Trick::steam_lift, events);
      break;
    case Contact::none: break;
  }
}

void report_press(GameState& state, const Player& previous_player, Events& events) {
  report_umbrella(state, previous_player, events);
  if (previous_player.boost_ticks_left > 0) {
    emit_player_event(state, EventKind::bounce_boosted, events);
  } else if (state.player.is_taking_off() && !previous_player.is_taking_off()) {
    report_jump(state, events);
    const Length probe_x = state.x + 2 * kPlayerHalfWidth;
    const CollisionSample probe = state.course.sample_collisions(probe_x, probe_x);
    const Length ground_y = state.player.last_ground_y;
    if (probe.floor_y < ground_y - kMinEdgeDrop && probe.walkway_y != ground_y) {
      ++state.stats[StatKind::edge_jumps];
      score_trick(state, Trick::edge_jump, events);
    }
  }
}

void report_umbrella(const GameState& state, const Player& previous_player, Events& events) {
  const Player& player = state.player;
  if (previous_player.is_hanging() && !player.is_hanging()) {
    const bool is_cable = previous_player.hang_kind == HangKind::cable;
    emit_event(state, is_cable ? EventKind::cable_released : EventKind::balloon_popped, state.x, player.y + kHangHeight,
               events);
  }
  if (player.is_gliding() != previous_player.is_gliding()) {
    emit_player_event(state, player.is_gliding() ? EventKind::umbrella_opened : EventKind::umbrella_closed, events);
  }
}

void report_passed_objects(GameState& state, Length previous_x, Events& events) {
  const auto has_passed = [&](Length x) { return previous_x < x && x <= state.x; };
  for (const Obstacle& obstacle : state.course.obstacles) {
    if (obstacle.kind == ObstacleKind::pigeons && has_passed(obstacle.left - kPigeonTriggerDistance)) {
      state.stats[StatKind::pigeons] += kPigeonsPerFlock;
      emit_event(state, EventKind::pigeons_scattered, obstacle.left, obstacle.bottom, events);
    } else if (!obstacle.is_harmless() && has_passed(obstacle.right + kPlayerHalfWidth)) {
      ++state.stats[StatKind::obstacles];
    }
  }
  for (const Roof& roof : state.course.roofs) {
    if (roof.sink_depth > 0 && has_passed(roof.left)) {
      emit_event(state, EventKind::roof_crumbled, roof.left, roof.top, events);
    } else if (roof.sink_depth > 0 && has_passed(roof.right)) {
      ++state.stats[StatKind::crumbling_roofs];
    }
  }
}

}  // namespace brolly::runner
