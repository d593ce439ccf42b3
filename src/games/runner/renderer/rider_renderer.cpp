#include "games/runner/renderer/rider_renderer.hpp"

#include <algorithm>

#include "games/runner/renderer/crash_renderer.hpp"
#include "games/runner/renderer/hang_path_renderer.hpp"
#include "games/runner/renderer/player_renderer.hpp"
#include "games/runner/renderer/power_up_renderer.hpp"
#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

/// The ghost is drawn this far ahead, so that the player does not hide it.
constexpr Length kGhostOffset = cm(170);

void draw_shadow(const SceneContext& scene, const Course& course, Length x, Length y) {
  for (const Roof& roof : course.roofs) {
    const Length left = std::max(x - cm(70), roof.get_current_x(roof.left, scene.player_x));
    const Length right = std::min(x + cm(40), roof.get_current_x(roof.right, scene.player_x));
    const auto get_point = [&](Length point_x) {
      return scene.camera.project_point(point_x, roof.get_top(roof.is_pitched() ? point_x : scene.player_x) - cm(7));
    };
    if (const Length height = y - roof.get_top(scene.player_x); left < right && height >= -kMaxStepHeight) {
      scene.canvas.draw_line(get_point(left), get_point(right), scene.camera.project_length(0.11F),
                             ui::kNavy.scale_alpha(0.3F - 0.06F * to_metres(height)));
    }
  }
}

void draw_glide_gauge(const SceneContext& scene, Point foot, const VisualEffects& effects, bool is_unlimited) {
  const Camera& camera = scene.camera;
  const auto opacity = scene.canvas.push_opacity(effects.get_gauge_opacity());
  const Rect track = Rect::from_centre(foot - Point{0, camera.project_length(3.35F)},
                                       std::max(54.0F, camera.project_length(1.5F)), 12);
  scene.canvas.fill_rounded_rect(track, 6, ui::kNavy.scale_alpha(0.6F));
  const float fraction = effects.get_gauge_fraction();
  Rect bar = track.inset(2);
  bar.width *= fraction;
  const Colour colour = fraction < 0.3F ? ui::kCoral : ui::kGold;
  scene.canvas.fill_rounded_rect(bar, 4, is_unlimited ? get_power_up_colour(PowerUp::full_gauge) : colour);
}

void draw_auras(const SceneContext& scene, const GameState& state, Point foot) {
  const float scale = scene.camera.scale;
  // The lamp's glow separates the player from a dark skyline.
  draw_halo(scene, foot - Point{0, 1.15F * scale}, kLampColour, 0.45F * scene.environment.get_lamp_brightness());
  if (state.is_respawning) {
    draw_aura(scene, foot - Point{0, 1.3F * scale}, kWhite);
  }
  if (state.has_power_up(PowerUp::magnet)) {
    draw_aura(scene, foot - Point{0, 1.1F * scale}, get_power_up_colour(PowerUp::magnet));
  }
  if (state.has_power_up(PowerUp::full_gauge)) {
    draw_aura(scene, foot + (state.player.is_gliding() ? Point{0, -2.6F} : Point{0.5F, -1.5F}) * scale,
              get_power_up_colour(PowerUp::full_gauge));
  }
}

}  // namespace

void draw_rider(const SceneContext& scene, const GameState& state, const VisualEffects& effects,
                const Loadout& loadout) {
  const Length x = effects.get_player_x(state);
  const Length y = effects.get_player_y(state);
  const Point foot = scene.camera.project_point(x, y);
  const PlayerPose pose = effects.get_player_pose(scene, state);
  const Point hook = get_hook_position(foot, scene.camera.scale, pose);
  draw_shadow(scene, state.course, x, y);
  effects.get_style().draw_ribbon(scene, foot);
  if (!state.is_over()) {
    draw_auras(scene, state, foot);
  }
  if (state.player.is_hanging() && state.player.hang_kind == HangKind::balloon) {
    draw_lifting_balloon(scene, hook - Point{0, scene.camera.project_length(0.12F)}, 0);
  }
  if (effects.get_flock_presence() > 0) {
    draw_flock(scene, hook, effects.get_flock_presence(), state.is_carried_by_flock && !state.is_over());
  }
  draw_player(scene.canvas, foot, scene.camera.scale, pose, loadout);
  if (state.has_power_up(PowerUp::magnet)) {
    scene.draw_sprite({get_power_up_icon(PowerUp::magnet), {0.5F, 0.5F}}, foot + Point{0.55F, -1} * scene.camera.scale);
  }
  if (effects.get_hat_loss().is_running()) {
    draw_lost_hat(scene, foot, *loadout.hat, effects.get_hat_loss().get_elapsed());
  }
  draw_glide_gauge(scene, foot, effects, state.has_power_up(PowerUp::full_gauge));
  effects.get_style().draw_labels(scene, foot, state.mode != Mode::zen);
}

void draw_ghost(const SceneContext& scene, const GameState& state, const GhostRecording& recording) {
  const double offset_ticks = static_cast<double>(kGhostOffset) / static_cast<double>(state.get_speed());
  if (const auto sample = recording.interpolate_sample(scene.time * kTicksPerSecond - 1 + offset_ticks)) {
    const auto opacity = scene.canvas.push_opacity(0.48F);
    const Length x = scene.player_x + kGhostOffset;
    PlayerPose pose = make_pedalling_pose(scene, x);
    pose.umbrella_open_fraction = sample->is_gliding ? 1 : 0;
    pose.hang_fraction = sample->is_hanging ? 1 : 0;
    // The colour contrasts with the sky.
    draw_player(scene.canvas, scene.camera.project_point(x, sample->y), scene.camera.scale, pose, get_default_loadout(),
                scene.environment.darkness < 0.45F ? rgb(0x4a3c9c) : kWhite);
  }
}

}  // namespace brolly::runner
