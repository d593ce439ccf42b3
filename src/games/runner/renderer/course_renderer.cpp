#include "games/runner/renderer/course_renderer.hpp"

#include <algorithm>

#include "core/tween.hpp"
#include "games/runner/renderer/building_renderer.hpp"
#include "games/runner/renderer/hang_path_renderer.hpp"
#include "games/runner/renderer/obstacle_renderer.hpp"
#include "games/runner/renderer/overlay_text.hpp"
#include "games/runner/renderer/platform_renderer.hpp"
#include "games/runner/renderer/power_up_renderer.hpp"
#include "games/runner/renderer/train_renderer.hpp"
#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

void draw_coin(const SceneContext& scene, const Coin& coin) {
  const Point position = scene.camera.project_point(coin.x, coin.y);
  const double phase = static_cast<double>(coin.x) / metres(9);
  if (coin.is_ruby) {
    const float side_length = scene.camera.project_length(0.95F);
    scene.draw_sprite(kSmallGlowSprite, position, {.opacity = 0.8F, .tint = rgb(0xffc0d0)});
    scene.canvas.draw_svg("runner/ruby", Rect::from_centre(position + Point{0, scene.get_sine_wave(0.9) *
                                                                                   scene.camera.project_length(0.07F)},
                                                           side_length, side_length));
    return;
  }
  // The spin's phase depends on x, so it travels along a coin path.
  const float spin_progress = scene.has_reduced_motion ? 0 : std::min(scene.get_cycle_phase(0.7, -phase) * 3, 1.0F);
  const float side_length = scene.camera.project_length(coin.is_bonus ? 0.66F : 0.56F);
  scene.canvas.draw_svg(coin.is_bonus ? "runner/bonus-coin" : "runner/coin",
                        Rect::from_centre(position, side_length, side_length),
                        {.scale = {spin_progress < 1 ? 1 - 0.75F * ease::pulse(spin_progress) : 1, 1}});
}

}  // namespace

void draw_course(const SceneContext& scene, const Course& course) {
  // Pigeons fly far from their box, and a crane stands beyond the end of its cable.
  constexpr Length kFlightMargin = metres(12);
  constexpr Length kCraneMargin = metres(4);
  const auto draw_visible = [&](const auto& objects, auto draw, Length margin) {
    for (const auto& object : objects) {
      if (scene.camera.is_visible(object.left, object.right, margin)) {
        draw(scene, object);
      }
    }
  };
  draw_visible(course.hang_paths, draw_cranes, kCraneMargin);
  draw_visible(course.obstacles, draw_obstacle_supports, metres(2));
  draw_visible(course.platforms, draw_platform_supports, metres(1));
  draw_trains(scene, course);
  for (const Roof& roof : course.roofs) {
    if (!roof.is_carriage() && scene.camera.is_visible(roof.left, roof.right)) {
      draw_building(scene, roof);
    }
  }
  draw_visible(course.platforms, draw_platform, metres(1));
  draw_visible(course.hang_paths, draw_hang_path, metres(1));
  draw_visible(course.obstacles, draw_obstacle, kFlightMargin);
  for (const Coin& coin : course.coins) {
    if (scene.camera.is_visible(coin.x, coin.x)) {
      draw_coin(scene, coin);
    }
  }
  for (const Pickup& pickup : course.pickups) {
    if (scene.camera.is_visible(pickup.x, pickup.x, metres(2))) {
      draw_pickup(scene, pickup);
    }
  }
}

void prefetch_course(const SceneContext& scene, District district) {
  prefetch_buildings(scene, district);
  for (const Sprite& sprite : {kAirshipSprite, kViaductSprite, kLeftCraneSprite, kRightCraneSprite, kImpactSprite}) {
    scene.prefetch_sprite(sprite);
  }
  for (const Sprite& sprite : {kLargeGlowSprite, kSmallGlowSprite}) {
    scene.prefetch_sprite(sprite, {.tint = kWhite});
  }
}

void draw_flag(const SceneContext& scene, const Course& course, Length x, const LocalisedText& label) {
  const Camera& camera = scene.camera;
  if (!camera.is_visible(x, x, metres(3))) {
    return;
  }
  const Roof* roof = course.find_roof_ending_after(x);
  const Point top = camera.project_point(x, (roof == nullptr ? 0 : roof->top) + cm(480));
  scene.canvas.fill_rect(
      {top.x - camera.project_length(0.04F), top.y, camera.project_length(0.08F), camera.viewport.get_bottom() - top.y},
      kOffWhite.scale_alpha(0.75F));
  scene.canvas.draw_svg(
      "runner/flag",
      {top.x, top.y + camera.project_length(0.1F), camera.project_length(1.43F), camera.project_length(0.99F)},
      {.scale = {0.95F + 0.05F * scene.get_sine_wave(1.6), 1},
       .degrees = 2 * scene.get_sine_wave(1.1),
       .pivot = {0, 0.5F}});
  scene.canvas.fill_circle(top, camera.project_length(0.12F), ui::kGold);
  // The label fades out before the viewport's edge would clip it.
  const ui::TextStyle style{
      .size = 20, .colour = kWhite, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre};
  const Rect rect = Rect::from_centre(top - Point{0, 24}, scene.canvas.measure_text_width(label, style) + 4, 28);
  if (const float edge_distance = std::min(
          {rect.x - camera.viewport.x, camera.viewport.get_right() - rect.get_right(), rect.y - camera.viewport.y});
      edge_distance > 0) {
    const auto opacity = scene.canvas.push_opacity(std::min(edge_distance / 40, 1.0F));
    draw_overlay_text(scene.canvas, label, rect, style);
  }
}

}  // namespace brolly::runner
