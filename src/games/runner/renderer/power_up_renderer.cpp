#include "games/runner/renderer/power_up_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/tween.hpp"

namespace brolly::runner {
namespace {

constexpr Sprite kSparkleSprite{"runner/sparkle", {0.36F, 0.36F}};

Point get_unit_vector(float turns) {
  const float angle = 2 * std::numbers::pi_v<float> * turns;
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace

std::string_view get_power_up_icon(PowerUp power_up) {
  constexpr std::array kIcons{"runner/power-up-magnet", "runner/power-up-hat", "runner/power-up-gauge",
                              "runner/power-up-flock"};
  return kIcons.at(std::to_underlying(power_up));
}

Colour get_power_up_colour(PowerUp power_up) {
  constexpr std::array kColours{rgb(0x6ab8ff), rgb(0xffd050), rgb(0x4fe8d0), rgb(0xc0a0ff)};
  return kColours.at(std::to_underlying(power_up));
}

void draw_halo(const SceneContext& scene, Point centre, Colour colour, float opacity) {
  scene.draw_sprite(kLargeGlowSprite, centre, {.opacity = opacity, .tint = colour});
}

void draw_pickup(const SceneContext& scene, const Pickup& pickup) {
  constexpr int kSparkleCount = 4;
  const Point centre =
      scene.camera.project_point(pickup.x, pickup.y) + Point{0, 0.1F * scene.camera.scale * scene.get_sine_wave(0.9)};
  draw_halo(scene, centre, get_power_up_colour(pickup.power_up), 1);
  scene.draw_sprite({get_power_up_icon(pickup.power_up), {1.25F, 1.25F}}, centre);
  for (int sparkle = 0; sparkle < kSparkleCount; ++sparkle) {
    const float turns =
        scene.get_cycle_phase(scene.has_reduced_motion ? 0 : 0.4, static_cast<double>(sparkle) / kSparkleCount);
    scene.draw_sprite(kSparkleSprite, centre + get_unit_vector(turns) * (0.88F * scene.camera.scale), {.tint = kWhite});
  }
}

void draw_aura(const SceneContext& scene, Point centre, Colour colour) {
  constexpr int kSparkleCount = 9;
  draw_halo(scene, centre, colour, 0.9F);
  for (int sparkle = 0; sparkle < kSparkleCount; ++sparkle) {
    const float age = scene.get_cycle_phase(scene.has_reduced_motion ? 0 : 1.3, hash_to_unit_float(sparkle, 40));
    const Point direction = get_unit_vector(static_cast<float>(sparkle) / kSparkleCount);
    scene.draw_sprite(kSparkleSprite, centre + direction * ((2.1F - 1.3F * age) * scene.camera.scale),
                      {.opacity = 1.5F * ease::pulse(age), .tint = mix(colour, kWhite, 0.5F)});
  }
}

void draw_flock(const SceneContext& scene, Point hook, float presence, bool is_carrying) {
  constexpr std::array<Point, 7> kBirdOffsets{
      {{-1.5F, -0.6F}, {-0.9F, -1.35F}, {0, -1.75F}, {1, -1.6F}, {1.8F, -1.05F}, {2.2F, -0.3F}, {0.5F, -0.9F}}};
  const Point approach = (is_carrying ? Point{-7, -5} : Point{12, -8}) * ease::in(1 - presence);
  const auto opacity = scene.canvas.push_opacity(std::min(4 * presence, 1.0F));
  for (const bool is_string_pass : {true, false}) {
    for (const Point offset : kBirdOffsets) {
      const Point bob{0, 0.08F * scene.get_sine_wave(2, offset.x)};
      const Point position = hook + (offset + approach + bob) * scene.camera.scale;
      if (!is_string_pass) {
        const bool has_wings_up = scene.get_cycle_phase(4, offset.x) < 0.5F;
        scene.draw_sprite({has_wings_up ? "runner/dove-up" : "runner/dove-down", {1.035F, 0.9F}}, position);
      } else if (is_carrying && presence > 0.7F) {
        scene.canvas.draw_line(hook, position, scene.camera.project_length(0.03F), kOffWhite);
      }
    }
  }
}

}  // namespace brolly::runner
