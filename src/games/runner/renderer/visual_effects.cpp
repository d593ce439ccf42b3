#include "games/runner/renderer/visual_effects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/runner/renderer/background.hpp"
#include "games/runner/renderer/crash_renderer.hpp"
#include "games/runner/renderer/smoothing.hpp"
#include "ui/screen.hpp"

namespace brolly::runner {
namespace {

/// Longer than the wheel's circumference, because spokes at the true rate would alias.
constexpr Length kDistancePerWheelTurn = cm(520);
/// The limits of the player's height relative to the camera, in metres. Within them the player is always visible.
constexpr float kMaxMetresBelowCamera = 2.9F;
constexpr float kMaxMetresAboveCamera = 5;

/// Returns the mean height of the last roof and the roof 1 s ahead, in metres, clamped to stay near the player.
float get_camera_target_y(const GameState& state) {
  const Length future_x = state.x + state.get_speed() * kTicksPerSecond;
  const Roof* next = state.course.find_roof_ending_after(future_x);
  const Length mean_y = (state.player.last_ground_y + (next == nullptr ? state.player.last_ground_y : next->top)) / 2;
  return to_metres(std::clamp(mean_y, state.player.y - cm(350), state.player.y + cm(120)));
}

/// Returns the clockwise angle of the pitched roof that the player is riding on, or 0.
float get_slope_degrees(const GameState& state) {
  const Roof* roof = state.course.find_roof_ending_after(state.x);
  if (roof == nullptr || !roof->is_pitched() || state.player.y > roof->get_top(state.x) + kMaxStepHeight) {
    return 0;
  }
  const float rise = to_metres(roof->get_top(state.x + kPlayerHalfWidth) - roof->get_top(state.x - kPlayerHalfWidth));
  return -std::atan2(rise, to_metres(2 * kPlayerHalfWidth)) * 180 / std::numbers::pi_v<float>;
}

bool is_suspended_by_hook(const GameState& state) {
  return !state.is_over() && (state.player.is_hanging() || state.is_carried_by_flock);
}

bool has_open_umbrella(const GameState& state) {
  return state.player.is_gliding() && !state.is_carried_by_flock && !state.is_finished();
}

float get_target_lean(const GameState& state, float climb_fraction) {
  if (state.is_finished()) {
    return 0;
  }
  if (is_suspended_by_hook(state)) {
    return 4;
  }
  switch (state.player.movement_state) {
    case MovementState::airborne: return climb_fraction > 0 ? -17 * climb_fraction : -11 * climb_fraction;
    case MovementState::gliding: return -9;
    default: return get_slope_degrees(state);
  }
}

}  // namespace

PlayerPose make_pedalling_pose(const SceneContext& scene, Length x) {
  return {.wheel_turns = static_cast<float>(x % kDistancePerWheelTurn) / kDistancePerWheelTurn,
          .flutter_phase = scene.get_cycle_phase(3.2)};
}

VisualEffects::VisualEffects(const GameState& state)
    : previous_x_(state.x),
      previous_y_(state.player.y),
      camera_target_y_(get_camera_target_y(state)),
      camera_y_(camera_target_y_),
      lean_degrees_(get_target_lean(state, 0)),
      umbrella_open_fraction_(has_open_umbrella(state) ? 1 : 0),
      hang_fraction_(is_suspended_by_hook(state) ? 1 : 0),
      flock_presence_(state.is_carried_by_flock ? 1 : 0) {}

void VisualEffects::store_previous_position(const GameState& state) {
  previous_x_ = state.x;
  previous_y_ = state.player.y;
  style_.record_position(state);
}

void VisualEffects::apply_event(const Event& event, const GameState& state, bool has_reduced_motion) {
  style_.apply_event(event);
  if (event.kind == EventKind::umbrella_opened) {
    umbrella_open_fraction_ = std::max(umbrella_open_fraction_, 0.25F);
  }
  if (has_reduced_motion) {
    return;
  }
  particles_.apply_event(event, state);
  const auto start_squash = [this](float amplitude) {
    squash_amplitude_ = amplitude;
    squash_ = ui::start_tween(210ms);
  };
  switch (event.kind) {
    case EventKind::jumped:
    case EventKind::bounce_boosted: start_squash(-0.1F); break;
    case EventKind::landed: start_squash(0.08F - 0.12F * std::min(climb_fraction_, 0.0F)); break;
    case EventKind::awning_bounced:
    case EventKind::balloon_popped:
      start_squash(-0.16F);
      bounce_ = Tween{700ms};
      bounce_x_ = state.x;
      break;
    case EventKind::power_up_ended:
      if (event.power_up == PowerUp::spare_hat) {
        hat_loss_ = Tween{1300ms};
      }
      break;
    case EventKind::respawned: shake_ = Tween{state.mode == Mode::zen ? 0ms : 260ms}; break;
    case EventKind::died: shake_ = Tween{260ms}; break;
    default: break;
  }
}

void VisualEffects::advance(Duration elapsed, const GameState& state) {
  const Player& player = state.player;
  if (state.is_over()) {
    time_since_end_ = std::min(time_since_end_ + elapsed, kCrashDuration);
  } else {
    damp_value(camera_target_y_, get_camera_target_y(state), 5, elapsed);
  }
  damp_value(camera_y_, camera_target_y_, 5, elapsed);
  camera_y_ =
      std::clamp(camera_y_, to_metres(player.y) - kMaxMetresAboveCamera, to_metres(player.y) + kMaxMetresBelowCamera);
  damp_value(climb_fraction_, static_cast<float>(player.vertical_velocity) / kJumpSpeed, 25, elapsed);
  damp_value(lean_degrees_, get_target_lean(state, std::max(climb_fraction_, -1.0F)), player.is_in_air() ? 14 : 30,
             elapsed);
  damp_value(hang_fraction_, is_suspended_by_hook(state) ? 1 : 0, 30, elapsed);
  damp_value(gauge_fraction_, static_cast<float>(player.glide_ticks_left) / kMaxGlideTicks, 20, elapsed);
  const bool is_gauge_relevant = player.is_gliding() || player.glide_ticks_left < kMaxGlideTicks;
  damp_value(gauge_opacity_, player.is_in_air() && !state.is_carried() && !state.is_over() && is_gauge_relevant ? 1 : 0,
             14, elapsed);
  const auto step_fraction = [elapsed](float& fraction, float rate) {
    fraction = std::clamp(fraction + to_seconds(elapsed) * rate, 0.0F, 1.0F);
  };
  step_fraction(umbrella_open_fraction_, has_open_umbrella(state) ? 6 : -9);
  step_fraction(flock_presence_, state.is_carried_by_flock && !state.is_over() ? 4 : -1.2F);
  for (Tween* tween : {&squash_, &shake_, &hat_loss_, &bounce_}) {
    tween->advance(elapsed);
  }
  particles_.advance(elapsed);
  style_.advance(elapsed, state);
}

bool VisualEffects::is_idle() const { return time_since_end_ == kCrashDuration; }

Length VisualEffects::interpolate_x(const GameState& state) const {
  const double tick_fraction = state.is_over() ? 1 : state.timestep.get_fraction();
  return previous_x_ + std::llround(static_cast<double>(state.x - previous_x_) * tick_fraction);
}

/// Brings the crash or the finish line to where the result does not cover it.
void VisualEffects::pan_to_end(Camera& camera, const GameState& state) const {
  const Point focus = compute_end_layout(camera.viewport).focus;
  if (state.is_finished()) {
    // This point is between the finish line and the rider, who rolls on past it. A wide scene shows the whole arch.
    camera.pan_toward(state.x + (focus.x < 280 ? metres(3) : metres(1)), state.player.last_ground_y + metres(2), focus,
                      ease::in_out(compute_progress(time_since_end_, 0ms, 900ms)));
    return;
  }
  const Point offset = get_crash_offset(state, time_since_end_);
  camera.pan_toward(state.x + from_metres(offset.x), state.player.y + metres(1) - from_metres(offset.y), focus,
                    ease::out(compute_progress(time_since_end_, 0ms, 800ms)));
}

SceneContext VisualEffects::make_scene(render::Canvas& canvas, const GameState& state, bool has_reduced_motion) const {
  const double tick_fraction = state.is_over() ? 1 : state.timestep.get_fraction();
  const Length x = interpolate_x(state);
  const double time = (static_cast<double>(state.tick) + tick_fraction) / kTicksPerSecond + to_seconds(time_since_end_);
  Camera camera =
      Camera::follow_player(canvas.get_bounds(), canvas.get_pixel_size(), x, from_metres(camera_y_), state.get_speed());
  if (state.is_over()) {
    pan_to_end(camera, state);
  }
  if (shake_.is_running()) {
    camera.anchor.x += std::sin(shake_.get_progress() * 25) * (1 - shake_.get_progress()) * camera.scale * 0.16F;
  }
  const Backdrop backdrop = find_backdrop(state.course, x);
  return {.canvas = canvas,
          .camera = camera,
          .environment =
              Environment::from_conditions(Conditions::from_run_time(state.seed, time), backdrop.previous_district,
                                           backdrop.district, get_sky_blend_fraction(backdrop, x)),
          .backdrop = backdrop,
          .time = time,
          .player_x = x,
          .has_reduced_motion = has_reduced_motion,
          .bounce = {bounce_x_, bounce_.get_progress()}};
}

PlayerPose VisualEffects::get_player_pose(const SceneContext& scene, const GameState& state) const {
  PlayerPose pose = make_pedalling_pose(scene, get_player_x(state));
  pose.lean_degrees = lean_degrees_ + (4 * umbrella_open_fraction_ + 2 * hang_fraction_) * scene.get_sine_wave(1.2);
  pose.squash = squash_.is_running() ? squash_amplitude_ * ease::pulse(std::sqrt(squash_.get_progress())) : 0;
  pose.umbrella_open_fraction = umbrella_open_fraction_;
  pose.hang_fraction = hang_fraction_;
  pose.hat_count = state.has_power_up(PowerUp::spare_hat) ? 2 : 1;
  pose.lamp_brightness = scene.environment.darkness * 2 - 1;
  pose.climb_fraction = std::max(climb_fraction_, -1.0F);
  pose.hat_lift_cm = std::max(0.0F, -pose.climb_fraction - 0.25F) * 20;
  if (state.is_finished()) {
    // The player tosses the hat and raises the umbrella.
    pose.hat_lift_cm = 40 * ease::pulse(compute_progress(time_since_end_, 100ms, 700ms));
    pose.umbrella_open_fraction = std::max(umbrella_open_fraction_, compute_progress(time_since_end_, 750ms, 200ms));
  }
  return pose;
}

Length VisualEffects::get_player_x(const GameState& state) const {
  return interpolate_x(state) + from_metres(4.6F * ease::out(compute_progress(time_since_end_, 0us, 1000ms)));
}

Length VisualEffects::get_player_y(const GameState& state) const {
  const Player& player = state.player;
  if (const Roof* roof = state.course.find_roof_ending_after(state.x); state.is_finished() && roof != nullptr) {
    return roof->top +
           from_metres(to_metres(player.y - roof->top) * (1 - ease::in(compute_progress(time_since_end_, 0us, 400ms))));
  }
  const Length y =
      previous_y_ + static_cast<Length>(static_cast<float>(player.y - previous_y_) * state.timestep.get_fraction());
  // A jump is visible in the frame of its press, before its first tick.
  return player.is_taking_off() ? std::max(y, player.y + kJumpSpeed / 2) : y;
}

}  // namespace brolly::runner
