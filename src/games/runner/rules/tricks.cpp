#include "games/runner/rules/tricks.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "games/runner/rules/event_emitter.hpp"

namespace brolly::runner {
namespace {

/// Returns the player's distance from the nearest obstacle in `sample`, up to kCloseShaveDistance, if it has one.
std::optional<Length> get_clearance(const Player& player, const CollisionSample& sample) {
  std::optional<Length> clearance;
  const auto add_distance = [&](Length distance) {
    clearance = std::clamp<Length>(distance, 0, clearance.value_or(kCloseShaveDistance));
  };
  if (sample.wall_hazard == DeathCause::chimney) {
    add_distance(player.y - sample.floor_y);
  }
  if (sample.has_ground_obstacle() && !player.is_shielded_from(sample)) {
    add_distance(player.y - sample.ground_hazard_top);
  }
  if (sample.air_hazard != DeathCause::none) {
    add_distance(std::max(player.y - sample.air_hazard_top, sample.air_hazard_bottom - player.y - kPlayerHeight));
  }
  return clearance;
}

void update_close_shave(GameState& state, const CollisionSample& sample, Events& events) {
  std::optional<Length>& min_clearance = state.style.min_clearance;
  if (const std::optional<Length> clearance = get_clearance(state.player, sample)) {
    min_clearance = std::min(*clearance, min_clearance.value_or(*clearance));
  } else if (std::exchange(min_clearance, std::nullopt).value_or(kCloseShaveDistance) < kCloseShaveDistance) {
    ++state.stats[StatKind::close_shaves];
    score_trick(state, Trick::close_shave, events);
  }
}

void end_combo(GameState& state, Events& events) {
  if (state.style.get_multiplier() > 1) {
    emit_player_event(state, EventKind::combo_ended, events);
  }
  state.style.combo_length = 0;
}

}  // namespace

void score_trick(GameState& state, Trick trick, Events& events) {
  Event& event = emit_player_event(state, EventKind::trick_scored, events);
  event.trick = trick;
  event.style_points = state.style.add_trick(trick);
  state.stats[StatKind::style] += event.style_points;
  state.stats.update_max(StatKind::style_multiplier, state.style.get_multiplier());
}

void advance_style(GameState& state, const CollisionSample& sample, Events& events) {
  StyleState& style = state.style;
  if (!state.player.is_hanging()) {
    style.combo_ticks_left = std::max(style.combo_ticks_left - 1, 0);
  }
  if (style.combo_ticks_left == 0) {
    end_combo(state, events);
  }
  update_close_shave(state, sample, events);
  style.glide_ticks = state.player.is_gliding() ? style.glide_ticks + 1 : 0;
  if (style.glide_ticks == kLongGlideTicks) {
    style.glide_ticks = 0;
    score_trick(state, Trick::long_glide, events);
  }
}

void reset_style(GameState& state, Events& events) {
  end_combo(state, events);
  state.style = {};
}

}  // namespace brolly::runner
