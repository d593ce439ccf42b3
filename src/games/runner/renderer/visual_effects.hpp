#pragma once

#include "core/time.hpp"
#include "core/tween.hpp"
#include "games/runner/renderer/particle_effects.hpp"
#include "games/runner/renderer/player_renderer.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/renderer/style_effects.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Returns the pose of a player who is pedalling at `x`.
[[nodiscard]] PlayerPose make_pedalling_pose(const SceneContext& scene, Length x);

/// The animation state of the scene: tick interpolation, camera, player pose and particles. It never affects the rules.
class VisualEffects {
 public:
  explicit VisualEffects(const GameState& state);

  /// Call this before every tick. Frames interpolate between this position and the current one.
  void store_previous_position(const GameState& state);
  void apply_event(const Event& event, const GameState& state, bool has_reduced_motion);
  void advance(Duration elapsed, const GameState& state);

  /// 0 until the run is over, and at most kCrashDuration.
  [[nodiscard]] Duration get_time_since_end() const { return time_since_end_; }
  [[nodiscard]] bool is_idle() const;

  [[nodiscard]] SceneContext make_scene(render::Canvas& canvas, const GameState& state, bool has_reduced_motion) const;
  [[nodiscard]] PlayerPose get_player_pose(const SceneContext& scene, const GameState& state) const;
  /// These return the displayed position of a living player, who rolls to a stop after a finish.
  [[nodiscard]] Length get_player_x(const GameState& state) const;
  [[nodiscard]] Length get_player_y(const GameState& state) const;
  /// The remaining glide time, from 0 to 1.
  [[nodiscard]] float get_gauge_fraction() const { return gauge_fraction_; }
  [[nodiscard]] float get_gauge_opacity() const { return gauge_opacity_; }
  /// From 0 while the flock is away to 1 while it carries the player.
  [[nodiscard]] float get_flock_presence() const { return flock_presence_; }
  /// Runs while a used spare hat flies off.
  [[nodiscard]] const Tween& get_hat_loss() const { return hat_loss_; }
  [[nodiscard]] const ParticleEffects& get_particles() const { return particles_; }
  [[nodiscard]] const StyleEffects& get_style() const { return style_; }

 private:
  [[nodiscard]] Length interpolate_x(const GameState& state) const;
  void pan_to_end(Camera& camera, const GameState& state) const;

  Length previous_x_;
  Length previous_y_;
  /// In metres. The camera is smoothed in two stages, so that its velocity is continuous.
  float camera_target_y_;
  float camera_y_;
  float lean_degrees_ = 0;
  float climb_fraction_ = 0;
  float umbrella_open_fraction_ = 0;
  float hang_fraction_ = 0;
  float flock_presence_ = 0;
  float gauge_fraction_ = 1;
  float gauge_opacity_ = 0;
  float squash_amplitude_ = 0;
  Tween squash_;
  Tween shake_;
  Tween hat_loss_;
  Tween bounce_;
  Length bounce_x_ = 0;
  Duration time_since_end_{};
  ParticleEffects particles_;
  StyleEffects style_;
};

}  // namespace brolly::runner
