#include "games/runner/renderer/ambience.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "core/tween.hpp"
#include "games/runner/renderer/parallax.hpp"

namespace brolly::runner {
namespace {

// In background units.
constexpr Size kTrainSize{300, 60};
constexpr Size kSkySpriteSize{120, 60};

void draw_fair_fireworks(const SceneContext& scene, float horizon_y) {
  constexpr int kLauncherCount = 4;
  constexpr double kFrequencyHz = 0.45;
  const Rect rect = scene.camera.viewport;
  const auto opacity = scene.canvas.push_opacity(0.85F * scene.environment.get_lamp_brightness());
  for (int launcher = 0; launcher < kLauncherCount; ++launcher) {
    const double phase = static_cast<double>(launcher) / kLauncherCount;
    const std::int64_t index = static_cast<std::int64_t>(scene.time * kFrequencyHz + phase) * kLauncherCount + launcher;
    const Point centre{rect.get_point_at(0.1F + 0.8F * hash_to_unit_float(index, 20), 0).x,
                       std::lerp(rect.y, horizon_y, 0.18F + 0.3F * hash_to_unit_float(index, 21))};
    draw_firework(scene, centre, 90 * get_background_scale(scene), scene.get_cycle_phase(kFrequencyHz, phase), index);
  }
}

void draw_smoke(const SceneContext& scene, float baseline_y, float pitch) {
  constexpr int kPuffCount = 7;
  const float scale = get_background_scale(scene);
  const Colour colour = mix(scene.environment.palette.cloud, scene.environment.palette.horizon, 0.4F);
  for_each_cell(scene, get_scroll_offset(scene, 0.17F), pitch * scale, [&](std::int64_t index, float left) {
    for (int puff = 0; puff < kPuffCount; ++puff) {
      const float age =
          scene.get_cycle_phase(scene.has_reduced_motion ? 0 : 0.13, static_cast<double>(puff) / kPuffCount);
      const Point position{left + (130 + (pitch - 140) * hash_to_unit_float(index, 13) - 100 * age * age) * scale,
                           baseline_y - 170 * age * scale};
      scene.canvas.fill_circle(position, std::round(6 + 20 * age) * scale, colour.scale_alpha(0.4F * (1 - age)));
    }
  });
}

void draw_viaduct_train(const SceneContext& scene, float horizon_y, Colour colour) {
  constexpr float kDeckHeight = 123;
  const float scale = get_background_scale(scene);
  const double travel = scene.has_reduced_motion ? 0 : scene.time * 70 * scale;
  for_each_cell(scene, get_scroll_offset(scene, 0.06F) + travel, 1300 * scale, [&](std::int64_t, float left) {
    const Rect rect{left + scene.canvas.snap_to_pixel(500 * scale),
                    horizon_y - (kDeckHeight + kTrainSize.height) * scale, kTrainSize.width * scale,
                    kTrainSize.height * scale};
    scene.canvas.draw_svg("runner/railway/train", rect,
                          {.tint = mix(colour, scene.environment.palette.skyline, 0.25F)});
    scene.canvas.draw_svg(
        "runner/railway/train-lights", rect,
        {.tint = mix(scene.environment.palette.sky, kLampColour, scene.environment.get_lamp_brightness())});
  });
}

}  // namespace

void draw_sky_ambience(const SceneContext& scene, District district, float horizon_y) {
  const float scale = get_background_scale(scene);
  const SkyPalette& palette = scene.environment.palette;
  if (district == District::fair && scene.environment.get_lamp_brightness() > 0 && !scene.has_reduced_motion) {
    draw_fair_fireworks(scene, horizon_y);
  }
  const Colour colour = district == District::docks ? palette.cloud : mix(palette.skyline, palette.sky, 0.5F);
  for_each_cell(scene, get_scroll_offset(scene, 0.04F), 520 * scale, [&](std::int64_t index, float left) {
    const float top =
        std::lerp(scene.camera.viewport.y + 90 * scale, horizon_y - 260 * scale, hash_to_unit_float(index, 22));
    scene.canvas.draw_svg(get_district_theme(district).sky_sprite,
                          {left + scene.canvas.snap_to_pixel(hash_to_unit_float(index, 23) * 390 * scale),
                           top + 7 * scale * scene.get_sine_wave(0.25, hash_to_unit_float(index, 24)),
                           kSkySpriteSize.width * scale, kSkySpriteSize.height * scale},
                          {.opacity = 0.85F - 0.5F * scene.environment.darkness, .tint = colour});
  });
}

void draw_ground_ambience(const SceneContext& scene, District district, float horizon_y, Colour far_colour) {
  switch (district) {
    case District::old_town: draw_smoke(scene, horizon_y, 560); break;
    case District::factories: draw_smoke(scene, horizon_y, 240); break;
    case District::railway: draw_viaduct_train(scene, horizon_y, far_colour); break;
    default: break;
  }
}

void prefetch_ambience(const SceneContext& scene, District district) {
  const render::DrawParams tinted{.tint = kWhite};
  scene.canvas.prefetch_svg(get_district_theme(district).sky_sprite, scale_to_canvas(scene, kSkySpriteSize), tinted);
  if (district == District::railway) {
    scene.canvas.prefetch_svg("runner/railway/train", scale_to_canvas(scene, kTrainSize), tinted);
    scene.canvas.prefetch_svg("runner/railway/train-lights", scale_to_canvas(scene, kTrainSize), tinted);
  }
}

void draw_sea(const SceneContext& scene, float horizon_y) {
  constexpr int kRippleRowCount = 12;
  const Rect rect = scene.camera.viewport;
  const SkyPalette& palette = scene.environment.palette;
  const float scale = get_background_scale(scene);
  const float depth = 300 * scale;
  const Colour deep_colour = mix(palette.skyline, palette.zenith, 0.3F);
  scene.canvas.fill_gradient({rect.x, horizon_y, rect.width, depth}, mix(palette.sky, palette.zenith, 0.2F),
                             deep_colour);
  scene.canvas.fill_rect({rect.x, horizon_y + depth, rect.width, rect.get_bottom() - horizon_y - depth}, deep_colour);
  for (int row = 0; row < kRippleRowCount; ++row) {
    const float nearness = static_cast<float>(row + 1) / kRippleRowCount;
    const float y = horizon_y + (4 + 420 * nearness * nearness) * scale;
    const float pitch = (130 + 260 * nearness) * scale;
    for_each_cell(scene, get_scroll_offset(scene, 0.06F + 0.5F * nearness * nearness), pitch,
                  [&](std::int64_t index, float left) {
                    const float noise = hash_to_unit_float(index * kRippleRowCount + row, 25);
                    scene.canvas.fill_rect(
                        {left + noise * 0.6F * pitch, y, (0.15F + 0.2F * noise) * pitch,
                         scene.canvas.snap_to_pixel((1.5F + 2 * nearness) * scale)},
                        palette.horizon.scale_alpha(0.36F + 0.2F * scene.get_sine_wave(0.5, noise * 7)));
                  });
  }
}

void draw_firework(const SceneContext& scene, Point centre, float radius, float age, std::int64_t noise_index) {
  constexpr int kRayCount = 16;
  constexpr std::array kColours{rgb(0xffd866), rgb(0xff7ab8), rgb(0x6fe8e0), rgb(0xffa060), rgb(0xc8a8ff)};
  const Colour colour = kColours.at(static_cast<std::size_t>(noise_index) % kColours.size());
  for (int ray = 0; ray < kRayCount; ++ray) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(ray) / kRayCount;
    for (const float fraction : {0.6F, 0.8F, 1.0F}) {
      const float distance = radius * ease::out(age) * fraction * (ray % 2 == 0 ? 1 : 0.78F);
      scene.canvas.fill_circle(
          centre + Point{std::cos(angle) * distance, std::sin(angle) * distance + 0.3F * radius * age * age},
          0.036F * radius * fraction, colour.scale_alpha(fraction * (1 - age * age)));
    }
  }
}

}  // namespace brolly::runner
