#include "games/runner/renderer/crash_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/tween.hpp"
#include "games/runner/renderer/player_renderer.hpp"
#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

constexpr Length kKnockbackDistance = cm(190);
/// In metres per second squared.
constexpr float kCrashGravity = 24;

struct CrashPose {
  /// In metres, with y downward.
  Point offset;
  float lean_degrees = 0;
  float umbrella_open_fraction = 0;
};

Point get_projectile_offset(Point velocity, float gravity, float seconds) {
  return {velocity.x * seconds, velocity.y * seconds + gravity * seconds * seconds / 2};
}

Length get_floor_y(const GameState& state, Length x) { return state.course.sample_collisions(x, x).floor_y; }

/// The player falls freely until the umbrella opens after `opening_delay`, and then sinks slowly, within view.
CrashPose get_falling_pose(float offset_x, float initial_speed, Duration opening_delay, Duration elapsed) {
  constexpr float kDragRate = 9;
  constexpr float kSinkSpeed = 0.5F;
  const float falling_seconds = to_seconds(std::min(elapsed, opening_delay));
  const float sinking_seconds = to_seconds(elapsed) - falling_seconds;
  const float opening_speed = initial_speed + kCrashGravity * falling_seconds;
  const float damping = std::exp(-kDragRate * sinking_seconds);
  return {{offset_x, get_projectile_offset({0, initial_speed}, kCrashGravity, falling_seconds).y +
                         opening_speed * (1 - damping) / kDragRate + kSinkSpeed * sinking_seconds},
          -70 * falling_seconds * std::exp(-1.2F * sinking_seconds) * std::cos(6 * sinking_seconds),
          compute_progress(elapsed, opening_delay, 200ms)};
}

CrashPose get_crash_pose(const GameState& state, Duration elapsed) {
  const float seconds = to_seconds(elapsed);
  if (state.player.death_cause == DeathCause::skylight) {
    return {get_projectile_offset({1.5F, 2}, kCrashGravity, seconds), 70 * seconds};
  }
  if (has_fallen(state)) {
    return get_falling_pose(0, 8, 200ms, elapsed);
  }
  const float knockback_x = -to_metres(kKnockbackDistance) * ease::out(compute_progress(elapsed, 0ms, 900ms));
  const Length floor_y = get_floor_y(state, state.x - kKnockbackDistance);
  if (floor_y == kNoSurface || floor_y > state.player.y + kMaxStepHeight) {
    return get_falling_pose(knockback_x / 2, -5.5F, 550ms, elapsed);
  }
  const float drop_y = get_projectile_offset({0, -5.5F}, kCrashGravity, seconds).y;
  return {{knockback_x, std::min(drop_y, to_metres(state.player.y - floor_y) + 0.2F)},
          -84 * ease::out(compute_progress(elapsed, 0ms, 600ms))};
}

void draw_impact_flash(const SceneContext& scene, Point centre, Duration elapsed) {
  if (const float progress = compute_progress(elapsed, 0ms, 320ms); progress < 1 && !scene.has_reduced_motion) {
    const float size = 0.5F + 0.5F * ease::out(progress);
    scene.draw_sprite(kImpactSprite, centre, {.opacity = 3 * (1 - progress), .scale = {size, size}});
  }
}

/// Stars circle the head of a player who is lying on a roof.
void draw_dizzy_stars(const SceneContext& scene, Point head, Duration elapsed) {
  constexpr int kStarCount = 3;
  for (int star = 0; star < kStarCount; ++star) {
    const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(star) / kStarCount + to_seconds(elapsed));
    scene.draw_sprite({"runner/sparkle", {0.36F, 0.36F}},
                      head + Point{0.45F * std::cos(angle), 0.14F * std::sin(angle) - 0.5F} * scene.camera.scale,
                      {.opacity = compute_progress(elapsed, 500ms, 200ms), .tint = ui::kGold});
  }
}

}  // namespace

bool has_fallen(const GameState& state) {
  const CollisionSample sample = state.course.sample_collisions(state.x, state.x);
  return sample.floor_y == kNoSurface && state.player.y < sample.ground_hazard_top &&
         state.player.death_cause != DeathCause::steam;
}

Point get_crash_offset(const GameState& state, Duration elapsed) {
  // The player disappears through a skylight.
  return state.player.death_cause == DeathCause::skylight ? Point{} : get_crash_pose(state, elapsed).offset;
}

void draw_crash(const SceneContext& scene, const GameState& state, const Loadout& loadout, Duration elapsed) {
  const Camera& camera = scene.camera;
  const Point origin = camera.project_point(state.x, state.player.y);
  const CrashPose pose = get_crash_pose(state, elapsed);
  const Point foot = origin + Point{pose.offset.x * camera.get_x_scale(), pose.offset.y * camera.scale};
  const bool is_in_skylight = state.player.death_cause == DeathCause::skylight;
  if (!has_fallen(state)) {
    draw_impact_flash(scene, origin + Point{0.3F, is_in_skylight ? -0.3F : -1} * camera.scale, elapsed);
  }
  Rect clip_rect = camera.viewport;
  if (is_in_skylight) {
    clip_rect.height = camera.project_point(0, get_floor_y(state, state.x)).y - clip_rect.y;
  }
  const auto clip = scene.canvas.push_clip(clip_rect);
  draw_player(scene.canvas, foot, camera.scale,
              {.wheel_turns = 2 * ease::out(compute_progress(elapsed, 0ms, kCrashDuration)),
               .lean_degrees = pose.lean_degrees,
               .umbrella_open_fraction = pose.umbrella_open_fraction,
               .climb_fraction = -0.5F,
               .hat_count = 0},
              loadout);
  if (!is_in_skylight && pose.umbrella_open_fraction == 0) {
    draw_dizzy_stars(scene, foot + Point{-1, -0.95F} * camera.scale, elapsed);
  }
  draw_lost_hat(scene, origin, *loadout.hat, elapsed);
}

void draw_lost_hat(const SceneContext& scene, Point foot, const Cosmetic& hat, Duration elapsed) {
  const Point offset = Point{0, -1.95F} + get_projectile_offset({-1, -7.5F}, 13, to_seconds(elapsed));
  const auto opacity = scene.canvas.push_opacity(1 - compute_progress(elapsed, 1000ms, 300ms));
  draw_hat(scene.canvas, foot + offset * scene.camera.scale, scene.camera.scale, -800 * to_seconds(elapsed), hat);
}

}  // namespace brolly::runner
