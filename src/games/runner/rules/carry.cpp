#include "games/runner/rules/carry.hpp"

#include <algorithm>
#include <vector>

namespace brolly::runner {
namespace {

// Heights above the highest roof ahead.
constexpr Length kFlockHeight = cm(330);
constexpr Length kDropHeight = cm(130);
constexpr Length kMaxDropHeight = cm(170);
constexpr Length kMaxCarrySpeed = cm_per_second(700);

}  // namespace

bool is_clear_roof(const CollisionSample& sample) {
  return sample.floor_y != kNoSurface && sample.ground_hazard == DeathCause::none &&
         sample.air_hazard == DeathCause::none && sample.walkway_y == kNoSurface && sample.bounce_y == kNoSurface &&
         sample.hang_y == kNoSurface;
}

void start_carry(GameState& state) {
  state.has_glided_over_gap = false;
  state.player = {.y = state.player.y,
                  .last_ground_y = state.player.last_ground_y,
                  .movement_state = MovementState::gliding,
                  .button_state = state.player.is_button_down() ? ButtonState::idle : ButtonState::released};
}

void advance_carry(GameState& state) {
  Player& player = state.player;
  const std::vector<CollisionSample> samples = state.sample_ahead(kSafeLandingTicks);
  const Length max_floor_y = std::ranges::max(samples, {}, &CollisionSample::floor_y).floor_y;
  if (max_floor_y != kNoSurface) {
    player.last_ground_y = max_floor_y;
  }
  const bool is_flying_on = state.has_power_up(PowerUp::flock);
  const Length target_y = player.last_ground_y + (is_flying_on ? kFlockHeight : kDropHeight);
  player.vertical_velocity = std::clamp((target_y - player.y) / 12, -kMaxCarrySpeed, kMaxCarrySpeed);
  player.y += player.vertical_velocity;
  const auto is_safe = [&](const CollisionSample& sample) {
    return sample.floor_y == max_floor_y && is_clear_roof(sample);
  };
  if (!is_flying_on && player.y > max_floor_y && player.y <= max_floor_y + kMaxDropHeight &&
      std::ranges::all_of(samples, is_safe)) {
    state.is_respawning = false;
    state.is_carried_by_flock = false;
    player.movement_state = MovementState::airborne;
    player.vertical_velocity = 0;
  }
}

}  // namespace brolly::runner
