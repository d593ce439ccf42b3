#include "games/runner/renderer/runner_renderer.hpp"

#include <algorithm>

#include "games/runner/renderer/background.hpp"
#include "games/runner/renderer/course_renderer.hpp"
#include "games/runner/renderer/crash_renderer.hpp"
#include "games/runner/renderer/district_banner.hpp"
#include "games/runner/renderer/finish_renderer.hpp"
#include "games/runner/renderer/hud.hpp"
#include "games/runner/renderer/labels.hpp"
#include "games/runner/renderer/rider_renderer.hpp"
#include "games/runner/renderer/start_overlay.hpp"
#include "games/runner/renderer/weather.hpp"
#include "ui/countdown.hpp"
#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

/// Keeps a stored best distance from overflowing a Length.
constexpr std::int64_t kMaxFlagMetres = 1'000'000'000;

void draw_best_flag(const SceneContext& scene, const Course& course, std::int64_t best_metres) {
  if (const Length x = metres(std::min(best_metres, kMaxFlagMetres)); x > 0 && x < course.finish_x.value_or(x + 1)) {
    draw_flag(scene, course, x, tr("Best {}", format_metres(best_metres)));
  }
}

/// Prepares the textures of the last district generated, which is the next one from 70 m before its start.
void prefetch_scenery(const SceneContext& scene, const Course& course) {
  const District district = course.zones.back().district;
  prefetch_background(scene, district);
  prefetch_course(scene, district);
}

void draw_prompts(ui::DrawContext& context, const Camera& camera, const RenderInputs& inputs) {
  if (inputs.tip && !inputs.state.is_over()) {
    draw_tutorial_prompt(context, camera, inputs.state, *inputs.tip);
  }
  if (inputs.is_waiting_for_start) {
    draw_start_prompt(context, inputs.state, inputs.subtitle);
  } else if (inputs.countdown > 0us) {
    ui::draw_countdown(context, context.canvas.get_bounds().get_point_at(0.5F, 0.32F), inputs.countdown);
  }
}

}  // namespace

void draw_game(ui::DrawContext& context, const RenderInputs& inputs) {
  const GameState& state = inputs.state;
  const Duration time_since_end = inputs.effects.get_time_since_end();
  const SceneContext scene = inputs.effects.make_scene(context.canvas, state, context.preferences.has_reduced_motion);
  const bool is_moving = !state.is_over() && !inputs.is_waiting_for_start && inputs.countdown == 0us;
  draw_background(scene);
  draw_wind(scene, is_moving ? get_speed_fraction(state.get_speed()) : 0);
  draw_best_flag(scene, state.course, inputs.best_flag_metres);
  draw_finish_line(scene, state.course, state.is_finished() ? time_since_end : 0us);
  draw_course(scene, state.course);
  if (inputs.ghost != nullptr && !state.is_over()) {
    draw_ghost(scene, state, inputs.ghost->recording);
  }
  inputs.effects.get_particles().draw(scene);
  if (state.player.is_dead()) {
    draw_crash(scene, state, inputs.loadout, time_since_end);
  } else {
    draw_rider(scene, state, inputs.effects, inputs.loadout);
  }
  draw_rain(scene);
  draw_hud(context, inputs);
  if (is_moving && !inputs.is_suspended) {
    draw_district_banner(context, state);
    prefetch_scenery(scene, state.course);
  }
  if (!inputs.is_suspended) {
    draw_prompts(context, scene.camera, inputs);
  }
}

}  // namespace brolly::runner
