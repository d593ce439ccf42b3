#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "games/runner/rules/units.hpp"

// The player's physics. It is one-dimensional: each tick moves the player vertically against one CollisionSample.
namespace brolly::runner {

inline constexpr Length kPlayerHeight = cm(200);
inline constexpr Length kPlayerHalfWidth = cm(35);
/// The player steps onto a ledge of at most this height.
inline constexpr Length kMaxStepHeight = kPlayerHeight / 5;
inline constexpr Length kJumpSpeed = cm_per_second(1280);
/// The speed of a jump from a rising slope.
inline constexpr Length kRampJumpSpeed = cm_per_second(1530);
inline constexpr Length kAwningBounceSpeed = cm_per_second(1400);
inline constexpr Length kBalloonBounceSpeed = cm_per_second(1150);
/// A press within the jump buffer before a bounce, or the coyote time after it, adds this speed.
inline constexpr Length kBounceBoostSpeed = cm_per_second(350);
inline constexpr Length kMaxRiseSpeed = kAwningBounceSpeed + kBounceBoostSpeed;
/// The distance from the wheel of a hanging player up to the cable or the balloon's knot.
inline constexpr Length kHangHeight = cm(270);
inline constexpr Length kMaxFallSpeed = cm_per_second(2200);

/// A press within kCoyoteTimeTicks after leaving an edge, or kJumpBufferTicks before landing, starts a jump instead of
/// a glide.
inline constexpr int kCoyoteTimeTicks = ms_to_ticks(100);
inline constexpr int kJumpBufferTicks = ms_to_ticks(120);
/// A shorter press gives the same jump height as a press of this duration.
inline constexpr int kMinJumpTicks = ms_to_ticks(100);
/// A press of this duration reaches within a few centimetres of the maximum jump height.
inline constexpr int kFullJumpTicks = ms_to_ticks(360);
/// If the press that opened the umbrella lasts at least this long, its release closes the umbrella.
inline constexpr int kLongPressTicks = ms_to_ticks(220);
inline constexpr int kMaxGlideTicks = ms_to_ticks(2000);
/// The longest time for which the player rises as if the button were held.
inline constexpr int kMaxRiseTicks = ms_to_ticks(600);
/// After a grab, presses are ignored for this time, so that one meant for the umbrella does not release the player.
inline constexpr int kGrabLockTicks = ms_to_ticks(200);
/// After a release, nothing is grabbed for this time.
inline constexpr int kReleaseLockTicks = ms_to_ticks(500);

/// A y coordinate below every surface, which stands for "none".
inline constexpr Length kNoSurface = -metres(1000);

enum class MovementState : std::uint8_t { grounded, airborne, gliding, hanging, dead };
enum class DeathCause : std::uint8_t {
  none,
  gap,
  wall,
  chimney,
  vane,
  washing,
  skylight,
  crows,
  airship,
  crate,
  signal,
  steam,
  // A fall, or a hit on the far wall, in a gap that is crossed by means of one of these.
  slope,
  awning,
  cable,
  carriage,
  balloon,
};
enum class PlatformKind : std::uint8_t {
  /// Part of a high route.
  walkway,
  awning,
  /// Bounces the player once, and pops.
  balloon,
};
enum class HangKind : std::uint8_t { cable, balloon };
/// What the player has touched in a tick.
enum class Contact : std::uint8_t { none, landing, bounce, grab, steam };
/// What the held button controls. `idle` is held with no effect.
enum class ButtonState : std::uint8_t { released, idle, jump, umbrella };

/// The collision data of the interval that the player's width sweeps in one tick, which prevents tunnelling.
struct CollisionSample {
  Length floor_y = kNoSurface;            ///< The highest surface that supports the player.
  Length ground_hazard_top = kNoSurface;  ///< Player::y below this hits `ground_hazard`.
  Length air_hazard_bottom = kNoSurface;  ///< Overlapping [bottom, top] hits `air_hazard`.
  Length air_hazard_top = kNoSurface;
  Length updraught_top = kNoSurface;  ///< A gliding player below this is lifted.
  Length steam_top = kNoSurface;      ///< A gliding player below this is launched.
  Length walkway_y = kNoSurface;      ///< Supports the player from above only.
  Length bounce_y = kNoSurface;       ///< Bounces a player who lands on it.
  Length hang_y = kNoSurface;         ///< The y of a hanging player.
  Length grab_range = 0;              ///< A player in the air who is nearer than this to `hang_y` starts to hang.
  PlatformKind bounce_kind = PlatformKind::awning;
  HangKind hang_kind = HangKind::cable;
  bool is_ramp = false;                       ///< The floor is a rising slope.
  DeathCause wall_hazard = DeathCause::wall;  ///< The result of hitting the side of the floor.
  DeathCause ground_hazard = DeathCause::none;
  DeathCause air_hazard = DeathCause::none;

  /// Whether `ground_hazard` is an obstacle, as opposed to the bottom of a gap.
  [[nodiscard]] bool has_ground_obstacle() const { return ground_hazard != DeathCause::none && floor_y != kNoSurface; }
};

/// Element 0 is the player's current position, and element n is the position n ticks later.
using CollisionSamples = std::span<const CollisionSample>;

struct Player {
  Length y = 0;
  Length vertical_velocity = 0;
  /// The height of the last surface that the player landed on.
  Length last_ground_y = 0;
  MovementState movement_state = MovementState::grounded;
  DeathCause death_cause = DeathCause::none;
  ButtonState button_state = ButtonState::released;
  /// What the player hangs from, or last hung from.
  HangKind hang_kind = HangKind::cable;
  bool has_buffered_jump = false;
  /// Whether the last surface was a rising slope.
  bool is_on_ramp = false;
  int button_held_ticks = 0;
  /// While this is positive, a jump rises as if the button were held.
  int min_jump_ticks_left = 0;
  /// While this is positive, a press starts a jump although the player has left the edge.
  int coyote_time_ticks_left = 0;
  int glide_ticks_left = kMaxGlideTicks;
  /// While this is positive, a press boosts the last bounce.
  int boost_ticks_left = 0;
  /// While this is positive, the player neither grabs nor releases.
  int hang_lock_ticks_left = 0;

  [[nodiscard]] static Player make_grounded(Length height) { return {.y = height, .last_ground_y = height}; }
  [[nodiscard]] bool is_button_down() const { return button_state != ButtonState::released; }
  [[nodiscard]] bool is_gliding() const { return movement_state == MovementState::gliding; }
  [[nodiscard]] bool is_hanging() const { return movement_state == MovementState::hanging; }
  [[nodiscard]] bool is_dead() const { return movement_state == MovementState::dead; }
  [[nodiscard]] bool is_in_air() const {
    return movement_state == MovementState::airborne || movement_state == MovementState::gliding;
  }
  /// True from the start of a jump until its first tick.
  [[nodiscard]] bool is_taking_off() const {
    return movement_state == MovementState::airborne && min_jump_ticks_left == kMinJumpTicks &&
           vertical_velocity >= kJumpSpeed;
  }
  [[nodiscard]] bool is_lifted_by(const CollisionSample& sample) const {
    return movement_state == MovementState::gliding && y < sample.updraught_top;
  }
  /// Whether the ground hazard of `sample` is steam, which does not scald a gliding player.
  [[nodiscard]] bool is_shielded_from(const CollisionSample& sample) const {
    return is_gliding() && sample.steam_top != kNoSurface && sample.ground_hazard == DeathCause::steam;
  }

  /// Starts a jump, buffers one if `samples` show a landing or a bounce within kJumpBufferTicks, boosts a bounce, stops
  /// hanging, or toggles the umbrella.
  void press_button(CollisionSamples samples);
  void release_button();
  /// Releases the button without shortening the current jump or glide.
  void release_for_pause();
  void tap_button(CollisionSamples samples);
  Contact advance_tick(const CollisionSample& next_sample);

  bool operator==(const Player&) const = default;
};

}  // namespace brolly::runner
