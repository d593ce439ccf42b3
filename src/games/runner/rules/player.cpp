#include "games/runner/rules/player.hpp"

#include <algorithm>
#include <cstdlib>

namespace brolly::runner {
namespace {

constexpr Length kRisingGravity = cm_per_second_squared(3050);
constexpr Length kReleasedGravity = cm_per_second_squared(10000);
constexpr Length kFallingGravity = cm_per_second_squared(3700);

constexpr Length kGlideDescentSpeed = cm_per_second(145);
constexpr Length kGlideGravity = cm_per_second_squared(1400);
constexpr Length kGlideDeceleration = cm_per_second_squared(12000);
constexpr Length kUpdraughtSpeed = cm_per_second(560);
constexpr Length kUpdraughtAcceleration = cm_per_second_squared(5000);
constexpr int kUpdraughtRefillTicks = 4;
constexpr Length kSteamSpeed = cm_per_second(950);
/// The upward speed with which a hanging player is released.
constexpr Length kReleaseSpeed = cm_per_second(500);
/// A hanging player approaches CollisionSample::hang_y by at most this distance per tick.
constexpr Length kHangSnapDistance = cm(12);

/// A grounded player follows a floor that drops by at most this distance per tick.
constexpr Length kGroundSnapDistance = cm(25);

void start_jump(Player& player) {
  player.movement_state = MovementState::airborne;
  player.vertical_velocity = player.is_on_ramp ? kRampJumpSpeed : kJumpSpeed;
  player.min_jump_ticks_left = kMinJumpTicks;
  player.coyote_time_ticks_left = 0;
  player.has_buffered_jump = false;
  if (player.is_button_down()) {
    player.button_state = ButtonState::jump;
  }
}

/// Resets everything but the position and the button, so that the state after a contact does not depend on the flight.
void end_flight(Player& player, MovementState movement_state) {
  player = {.y = player.y,
            .last_ground_y = player.y,
            .movement_state = movement_state,
            .button_state = player.is_button_down() ? ButtonState::idle : ButtonState::released};
}

void land_on_surface(Player& player, bool is_ramp) {
  const bool has_buffered_jump = player.has_buffered_jump;
  end_flight(player, MovementState::grounded);
  player.is_on_ramp = is_ramp;
  if (has_buffered_jump) {
    start_jump(player);
  }
}

void boost_bounce(Player& player) {
  player.vertical_velocity += kBounceBoostSpeed;
  player.boost_ticks_left = 0;
}

void start_bounce(Player& player, const CollisionSample& sample) {
  const bool has_buffered_jump = player.has_buffered_jump;
  player.y = sample.bounce_y;
  end_flight(player, MovementState::airborne);
  player.vertical_velocity = sample.bounce_kind == PlatformKind::awning ? kAwningBounceSpeed : kBalloonBounceSpeed;
  player.min_jump_ticks_left = kMaxRiseTicks;
  player.boost_ticks_left = kCoyoteTimeTicks + 1;
  if (has_buffered_jump) {
    boost_bounce(player);
  }
}

void start_hanging(Player& player, HangKind kind) {
  end_flight(player, MovementState::hanging);
  player.hang_kind = kind;
  player.hang_lock_ticks_left = kGrabLockTicks;
}

void stop_hanging(Player& player) {
  player.movement_state = MovementState::airborne;
  player.vertical_velocity = kReleaseSpeed;
  player.min_jump_ticks_left = kFullJumpTicks;
  player.hang_lock_ticks_left = kReleaseLockTicks;
}

void kill_player(Player& player, DeathCause cause) {
  player.movement_state = MovementState::dead;
  player.death_cause = cause;
}

void apply_gravity(Player& player) {
  Length gravity = kFallingGravity;
  if (player.vertical_velocity > 0) {
    gravity =
        player.button_state == ButtonState::jump || player.min_jump_ticks_left > 0 ? kRisingGravity : kReleasedGravity;
  }
  player.vertical_velocity = std::max(player.vertical_velocity - gravity, -kMaxFallSpeed);
}

void apply_glide(Player& player, const CollisionSample& next_sample) {
  const bool is_lifted = player.is_lifted_by(next_sample);
  if (player.y < next_sample.steam_top) {
    player.vertical_velocity = std::max(player.vertical_velocity - kRisingGravity, kSteamSpeed);
    player.glide_ticks_left = kMaxGlideTicks;
  } else if (player.vertical_velocity > kUpdraughtSpeed) {
    player.vertical_velocity -= kRisingGravity;
  } else if (player.vertical_velocity < -kGlideDescentSpeed) {
    player.vertical_velocity = std::min(player.vertical_velocity + kGlideDeceleration, -kGlideDescentSpeed);
  } else if (is_lifted) {
    player.vertical_velocity = std::min(player.vertical_velocity + kUpdraughtAcceleration, kUpdraughtSpeed);
  } else {
    player.vertical_velocity = std::max(player.vertical_velocity - kGlideGravity, -kGlideDescentSpeed);
  }
  player.glide_ticks_left =
      std::min(player.glide_ticks_left + (is_lifted ? kUpdraughtRefillTicks : -1), kMaxGlideTicks);
  if (player.glide_ticks_left <= 0) {
    player.glide_ticks_left = 0;
    player.movement_state = MovementState::airborne;
  }
}

void follow_hang_path(Player& player, const CollisionSample& next_sample) {
  if (next_sample.hang_y == kNoSurface) {
    stop_hanging(player);
    return;
  }
  player.y += std::clamp(next_sample.hang_y - player.y, -kHangSnapDistance, kHangSnapDistance);
  player.last_ground_y = player.y;
}

void follow_surface(Player& player, const CollisionSample& next_sample) {
  const bool is_on_walkway = next_sample.walkway_y <= player.y + kMaxStepHeight;
  const Length surface_y = is_on_walkway ? std::max(next_sample.walkway_y, next_sample.floor_y) : next_sample.floor_y;
  if (surface_y >= player.y - kGroundSnapDistance) {
    player.y = std::min(player.y, surface_y);
  } else {
    player.movement_state = MovementState::airborne;
    player.coyote_time_ticks_left = kCoyoteTimeTicks + 2;  // This tick subtracts 1, and a jump requires 1.
  }
}

void apply_movement(Player& player, const CollisionSample& next_sample) {
  if (player.is_gliding()) {
    apply_glide(player, next_sample);
  } else if (player.movement_state == MovementState::airborne) {
    apply_gravity(player);
  } else if (player.is_hanging()) {
    follow_hang_path(player, next_sample);
  } else {
    follow_surface(player, next_sample);
  }
  player.y += player.vertical_velocity;
}

void advance_timers(Player& player) {
  // Most ticks of a search have no timer running.
  if ((player.min_jump_ticks_left | player.coyote_time_ticks_left | player.hang_lock_ticks_left |
       player.boost_ticks_left) != 0) {
    const auto decrement_timer = [](int& ticks_left) { ticks_left = std::max(ticks_left - 1, 0); };
    decrement_timer(player.min_jump_ticks_left);
    decrement_timer(player.coyote_time_ticks_left);
    decrement_timer(player.boost_ticks_left);
    decrement_timer(player.hang_lock_ticks_left);
  }
  if (player.button_state == ButtonState::umbrella) {
    player.button_held_ticks = std::min(player.button_held_ticks + 1, kLongPressTicks);
  }
}

void resolve_floor_collision(Player& player, Length previous_y, const CollisionSample& next_sample) {
  if (std::max(previous_y, player.y) < next_sample.floor_y - kMaxStepHeight) {
    // Hitting a wall that is no higher than the take-off roof counts as falling into the gap.
    const bool has_fallen_short =
        next_sample.wall_hazard == DeathCause::wall && next_sample.floor_y <= player.last_ground_y + kMaxStepHeight;
    kill_player(player, has_fallen_short ? DeathCause::gap : next_sample.wall_hazard);
    return;
  }
  player.y = next_sample.floor_y;
  if (player.vertical_velocity <= 0) {
    land_on_surface(player, next_sample.is_ramp);
  }
}

/// Returns the contact with a walkway, an awning, a balloon or a cable, none of which blocks the player.
Contact resolve_one_way_collisions(Player& player, Length previous_y, const CollisionSample& next_sample) {
  const auto is_landing_on = [&](Length top) {
    return player.y <= top && previous_y >= top - kMaxStepHeight && player.vertical_velocity <= 0 &&
           !player.is_hanging();
  };
  if (is_landing_on(next_sample.walkway_y)) {
    player.y = next_sample.walkway_y;
    land_on_surface(player, false);
    return Contact::landing;
  }
  if (is_landing_on(next_sample.bounce_y)) {
    start_bounce(player, next_sample);
    return Contact::bounce;
  }
  if (std::abs(player.y - next_sample.hang_y) < next_sample.grab_range && player.is_in_air() &&
      player.hang_lock_ticks_left == 0) {
    start_hanging(player, next_sample.hang_kind);
    return Contact::grab;
  }
  return Contact::none;
}

void resolve_hazards(Player& player, Length previous_y, const CollisionSample& next_sample) {
  if (player.y < next_sample.ground_hazard_top && !player.is_shielded_from(next_sample)) {
    kill_player(player, next_sample.ground_hazard);
  } else if (std::min(previous_y, player.y) < next_sample.air_hazard_top &&
             std::max(previous_y, player.y) + kPlayerHeight > next_sample.air_hazard_bottom) {
    kill_player(player, next_sample.air_hazard);
  }
}

bool is_about_to_land(Player player, CollisionSamples samples) {
  player.has_buffered_jump = false;
  for (std::size_t tick = 1; tick <= kJumpBufferTicks && tick < samples.size() && player.is_in_air(); ++tick) {
    if (player.advance_tick(samples[tick]) == Contact::bounce) {
      return true;
    }
  }
  return player.movement_state == MovementState::grounded;
}

}  // namespace

void Player::press_button(CollisionSamples samples) {
  button_state = ButtonState::idle;
  button_held_ticks = 0;
  if (movement_state == MovementState::grounded || coyote_time_ticks_left > 0) {
    start_jump(*this);
  } else if (is_hanging()) {
    if (hang_lock_ticks_left == 0) {
      stop_hanging(*this);
    }
  } else if (boost_ticks_left > 0) {
    boost_bounce(*this);
  } else if (is_about_to_land(*this, samples)) {
    has_buffered_jump = true;
  } else if (movement_state == MovementState::gliding) {
    movement_state = MovementState::airborne;
  } else if (glide_ticks_left > 0) {
    movement_state = MovementState::gliding;
    button_state = ButtonState::umbrella;
  }
}

void Player::release_button() {
  if (movement_state == MovementState::gliding && button_state == ButtonState::umbrella &&
      button_held_ticks >= kLongPressTicks) {
    movement_state = MovementState::airborne;
  }
  button_state = ButtonState::released;
  button_held_ticks = 0;
}

void Player::release_for_pause() {
  if (button_state == ButtonState::jump && vertical_velocity > 0) {
    min_jump_ticks_left = kMaxRiseTicks;
  }
  button_held_ticks = 0;
  release_button();
}

void Player::tap_button(CollisionSamples samples) {
  press_button(samples);
  release_button();
}

Contact Player::advance_tick(const CollisionSample& next_sample) {
  const Length previous_y = y;
  const bool was_in_air = is_in_air();
  const bool is_entering_steam = is_gliding() && y < next_sample.steam_top && vertical_velocity < kSteamSpeed;
  apply_movement(*this, next_sample);
  advance_timers(*this);
  Contact contact = Contact::none;
  if (y <= next_sample.floor_y) {
    contact = vertical_velocity <= 0 ? Contact::landing : Contact::none;
    resolve_floor_collision(*this, previous_y, next_sample);
  } else {
    contact = resolve_one_way_collisions(*this, previous_y, next_sample);
  }
  resolve_hazards(*this, previous_y, next_sample);
  if (is_dead() || !was_in_air) {
    return Contact::none;
  }
  return contact == Contact::none && is_entering_steam ? Contact::steam : contact;
}

}  // namespace brolly::runner
