#include "games/runner/renderer/weather.hpp"

#include <algorithm>
#include <cmath>

#include "games/runner/renderer/parallax.hpp"

namespace brolly::runner {
namespace {

/// In background units.
constexpr Size kMistSize{560, 140};

}  // namespace

void prefetch_fog(const SceneContext& scene) {
  scene.canvas.prefetch_svg("runner/mist", scale_to_canvas(scene, kMistSize), {.tint = kWhite});
}

void draw_fog(const SceneContext& scene, float baseline_y) {
  if (scene.environment.conditions.fog <= 0) {
    return;
  }
  const float scale = get_background_scale(scene);
  const Colour fog_colour = mix(scene.environment.get_fog_colour(), kWhite, 0.3F);
  for_each_cell(scene, get_scroll_offset(scene, 0.3F) + scene.time * 24 * scale, kMistSize.width * scale,
                [&](std::int64_t index, float left) {
                  scene.canvas.draw_svg("runner/mist",
                                        {left, baseline_y - (80 + 90 * hash_to_unit_float(index, 10)) * scale,
                                         kMistSize.width * scale, kMistSize.height * scale},
                                        {.opacity = 0.8F * scene.environment.conditions.fog, .tint = fog_colour});
                });
}

void draw_wind(const SceneContext& scene, float speed_fraction) {
  constexpr int kMaxStreakCount = 9;
  const Rect rect = scene.camera.viewport;
  const float scale = get_background_scale(scene);
  for (int streak = 0; streak < kMaxStreakCount && !scene.has_reduced_motion; ++streak) {
    // The streaks fade in one at a time as `speed_fraction` increases.
    const float strength =
        std::clamp(speed_fraction * (kMaxStreakCount + 1) - static_cast<float>(streak + 1), 0.0F, 1.0F);
    const float pitch = (1100 + 900 * hash_to_unit_float(streak, 16)) * scale;
    for_each_cell(scene, get_scroll_offset(scene, 1.7F + hash_to_unit_float(streak, 17)), pitch,
                  [&](std::int64_t index, float left) {
                    const float y = std::lerp(rect.y + 90, scene.camera.anchor.y - 30,
                                              hash_to_unit_float(index * kMaxStreakCount + streak, 18));
                    for (const float length : {70.0F, 150.0F}) {
                      scene.canvas.fill_rect({left, y, length * scale, scene.canvas.snap_to_pixel(2)},
                                             kWhite.scale_alpha(0.13F * strength));
                    }
                  });
  }
}

void draw_rain(const SceneContext& scene) {
  const Rect rect = scene.camera.viewport;
  const int drop_count = scene.has_reduced_motion
                             ? 0
                             : static_cast<int>(scene.environment.conditions.rain * rect.width * rect.height / 7000);
  for (int drop = 0; drop < drop_count; ++drop) {
    const bool is_near = drop % 3 == 0;
    const Point streak = Point{-0.42F, 1} * (is_near ? 30.0F : 18.0F);
    const float offset_y = scene.get_cycle_phase((is_near ? 1150 : 760) / rect.height, hash_to_unit_float(drop, 11)) *
                           (rect.height + streak.y);
    const float offset_x = hash_to_unit_float(drop, 12) * rect.width + (rect.height + streak.y - offset_y) * 0.42F;
    const Point head{rect.x + std::fmod(offset_x, rect.width), rect.y + offset_y};
    scene.canvas.draw_line(head - streak, head, is_near ? 2 : 1, rgb(0xdfeaff).scale_alpha(is_near ? 0.42F : 0.36F));
  }
}

}  // namespace brolly::runner
