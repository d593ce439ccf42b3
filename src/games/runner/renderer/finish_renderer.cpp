#include "games/runner/renderer/finish_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "core/tween.hpp"
#include "games/runner/renderer/ambience.hpp"
#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

constexpr Sprite kFinishArchSprite{"runner/finish-arch", {7, 6.4F}};

void draw_spectators(const SceneContext& scene, Point base) {
  constexpr int kVariantCount = 3;
  int index = 0;
  for (const float offset_metres : {-7.4F, -6.5F, -5.3F, -4.4F, -3.5F, 6.6F, 7.5F, 8.6F, 9.5F}) {
    const float jump_metres = 0.25F * std::abs(scene.get_sine_wave(1.1, index * 0.37));
    scene.draw_sprite(
        {std::format("runner/spectator-{}", index++ % kVariantCount), {0.88F, 1.6F}},
        base + Point{scene.canvas.snap_to_pixel(offset_metres * scene.camera.scale), -jump_metres * scene.camera.scale},
        {.pivot = {0.5F, 1}});
  }
}

/// Each half hangs from a post, and swings down once the tape is broken.
void draw_tape(const SceneContext& scene, Point base, float break_progress) {
  const float scale = scene.camera.scale;
  const float angle = 0.04F + 1.4F * ease::out_back(break_progress);
  for (const float direction : {-1.0F, 1.0F}) {
    const Point knot = base + Point{direction * 2.46F, -1.3F} * scale;
    const float length = std::lerp(2.46F, 1.2F, ease::out(break_progress)) * scale;
    const Point end = knot + Point{-direction * std::cos(angle), std::sin(angle)} * length;
    scene.canvas.draw_line(knot, end, scene.camera.project_length(0.17F), kWhite);
    scene.canvas.draw_line(knot, end, scene.camera.project_length(0.1F), ui::kCoral);
  }
}

void draw_finish_fireworks(const SceneContext& scene, Point base, Duration elapsed) {
  int index = 0;
  for (const Point offset :
       {Point{-4.6F, -5.4F}, Point{4.8F, -5.8F}, Point{-2, -7.4F}, Point{2.4F, -7.2F}, Point{6, -3.6F}}) {
    if (const float age = compute_progress(elapsed, index * 200ms, 1100ms); age > 0 && age < 1) {
      draw_firework(scene, base + offset * scene.camera.scale, 2.1F * scene.camera.scale, age, index);
    }
    ++index;
  }
}

}  // namespace

void draw_finish_line(const SceneContext& scene, const Course& course, Duration time_since_finish) {
  const Camera& camera = scene.camera;
  const Length x = course.finish_x.value_or(0);
  const Roof* roof = course.find_roof_ending_after(x);
  if (!course.finish_x || roof == nullptr) {
    return;
  }
  scene.prefetch_sprite(kFinishArchSprite);
  if (!camera.is_visible(x, x, metres(11))) {
    return;
  }
  const Point base = camera.project_point(x, roof->top);
  if (!scene.has_reduced_motion) {
    draw_finish_fireworks(scene, base, time_since_finish);
  }
  draw_spectators(scene, base);
  scene.draw_sprite(kFinishArchSprite, base, {.pivot = {0.5F, 1}});
  draw_tape(scene, base, compute_progress(time_since_finish, 0ms, 600ms));
  const Rect banner =
      Rect::from_centre(base - Point{0, camera.project_length(4.78F)}, 4.3F * camera.scale, camera.scale);
  // A partly visible label would count as overflowing text.
  if (const float edge_distance =
          std::min({banner.x - camera.viewport.x, camera.viewport.get_right() - banner.get_right(),
                    banner.y - camera.viewport.y});
      edge_distance > 0) {
    const auto opacity = scene.canvas.push_opacity(std::min(edge_distance / 30, 1.0F));
    scene.canvas.draw_text(tr("Finish"), banner,
                           {.size = 0.78F * camera.scale,
                            .colour = kWhite,
                            .weight = render::FontWeight::heavy,
                            .align = render::TextAlign::centre,
                            .is_artwork = true});
  }
}

}  // namespace brolly::runner
