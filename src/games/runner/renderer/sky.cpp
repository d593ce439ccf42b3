#include "games/runner/renderer/sky.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/tween.hpp"
#include "games/runner/renderer/parallax.hpp"

namespace brolly::runner {
namespace {

void draw_stars(const SceneContext& scene, float horizon_y, float visibility) {
  const Rect rect = scene.camera.viewport;
  const float brightness = std::clamp(scene.environment.darkness * 2 - 1, 0.0F, 1.0F) * visibility;
  for (int star = 0; brightness > 0 && star < 70; ++star) {
    const float depth = hash_to_unit_float(star, 2);
    const Point position{rect.x + hash_to_unit_float(star, 1) * rect.width, std::lerp(rect.y, horizon_y, depth * 0.8F)};
    const float twinkle = 0.75F + 0.25F * scene.get_sine_wave(0.4, hash_to_unit_float(star, 3));
    scene.canvas.fill_circle(position, star % 6 == 0 ? 2 : 1.2F,
                             kOffWhite.scale_alpha(brightness * twinkle * (1 - depth * 0.7F)));
  }
}

void draw_sun_and_moon(const SceneContext& scene, float horizon_y, float visibility) {
  const Rect rect = scene.camera.viewport;
  const float scale = get_background_scale(scene);
  const auto get_position = [&](float rise_time, float set_time) {
    const float arc_fraction = std::fmod(scene.environment.conditions.time_of_day - rise_time + 1, 1.0F) /
                               std::fmod(set_time - rise_time + 1, 1.0F);
    const float height = std::sin(std::min(arc_fraction, 1.2F) * std::numbers::pi_v<float>);
    return Point{rect.x + rect.width * (0.42F + 0.36F * arc_fraction),
                 horizon_y + 90 * scale - height * (horizon_y - rect.y) * 0.86F};
  };
  if (const Point sun = get_position(0.79F, 0.47F); sun.y < horizon_y + 90 * scale) {
    const Colour colour = mix(rgb(0xfffbe6), rgb(0xffe2a6), scene.environment.darkness * 2.5F);
    scene.canvas.draw_svg("runner/glow", Rect::from_centre(sun, 300 * scale, 300 * scale),
                          {.opacity = visibility, .tint = colour});
    scene.canvas.fill_circle(sun, 52 * scale, colour.scale_alpha(0.15F + 0.85F * visibility));
  }
  if (const Point moon = get_position(0.44F, 0.83F); moon.y < horizon_y + 90 * scale) {
    scene.canvas.draw_svg("runner/glow", Rect::from_centre(moon, 300 * scale, 300 * scale),
                          {.opacity = 0.3F * visibility, .tint = kOffWhite});
    scene.canvas.draw_svg("runner/moon", Rect::from_centre(moon, 84 * scale, 84 * scale),
                          {.opacity = 0.2F + 0.8F * visibility});
  }
}

void draw_clouds(const SceneContext& scene, float horizon_y) {
  const float scale = get_background_scale(scene);
  for_each_cell(
      scene, get_scroll_offset(scene, 0.025F) + scene.time * 5 * scale, 400 * scale,
      [&](std::int64_t index, float left) {
        const float zoom = (hash_to_unit_float(index, 4) < 0.5F ? 0.7F : 1.05F) * scale;
        const float top =
            std::lerp(scene.camera.viewport.y + 50 * scale, horizon_y - 200 * scale, hash_to_unit_float(index, 5));
        scene.canvas.draw_svg(
            index % 2 == 0 ? "runner/cloud-0" : "runner/cloud-1",
            {left + scene.canvas.snap_to_pixel(hash_to_unit_float(index, 6) * 140 * scale), top, 240 * zoom, 70 * zoom},
            {.opacity = 0.3F + 0.35F * hash_to_unit_float(index, 7), .tint = scene.environment.palette.cloud});
      });
}

void draw_shooting_star(const SceneContext& scene, float horizon_y, float visibility) {
  constexpr double kPeriodSeconds = 7;
  const float age = scene.get_cycle_phase(1 / kPeriodSeconds) * 10;
  if (age > 1 || scene.environment.darkness < 0.9F || scene.has_reduced_motion) {
    return;
  }
  const Rect rect = scene.camera.viewport;
  const auto star = static_cast<std::int64_t>(scene.time / kPeriodSeconds);
  const Point direction = Point{-22, 8} * get_background_scale(scene);
  const Point head = Point{rect.get_point_at(0.5F + 0.45F * hash_to_unit_float(star, 14), 0).x,
                           std::lerp(rect.y, horizon_y, 0.3F * hash_to_unit_float(star, 15))} +
                     direction * (12 * age);
  for (const float length : {1.0F, 2.5F, 4.0F}) {
    scene.canvas.draw_line(head, head - direction * length, 2,
                           kOffWhite.scale_alpha(0.35F * ease::pulse(age) * visibility));
  }
}

}  // namespace

void draw_sky(const SceneContext& scene, float horizon_y) {
  const Rect rect = scene.camera.viewport;
  const float middle = std::lerp(rect.y, horizon_y, 0.6F);
  scene.canvas.fill_gradient({rect.x, rect.y, rect.width, middle - rect.y}, scene.environment.palette.zenith,
                             scene.environment.palette.sky);
  scene.canvas.fill_gradient({rect.x, middle, rect.width, horizon_y - middle}, scene.environment.palette.sky,
                             scene.environment.palette.horizon);
  const float visibility = 1 - std::max(scene.environment.conditions.rain, 0.85F * scene.environment.conditions.fog);
  draw_stars(scene, horizon_y, visibility);
  draw_shooting_star(scene, horizon_y, visibility);
  draw_sun_and_moon(scene, horizon_y - 40 * get_background_scale(scene), visibility);
  draw_clouds(scene, horizon_y);
}

}  // namespace brolly::runner
