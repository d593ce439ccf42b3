#include "games/runner/renderer/obstacle_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/tween.hpp"
#include "games/runner/rules/movement_events.hpp"
#include "ui/theme.hpp"

// Hazards ignore the lighting, and each has dark and light parts, so that it contrasts with any sky.
namespace brolly::runner {
namespace {

using ui::kNavy;

constexpr Colour kUpdraughtColour = rgb(0xffe2a6);

void draw_chimney(const SceneContext& scene, const Obstacle& obstacle, Rect rect) {
  const int puff_count = scene.has_reduced_motion ? 0 : 5;
  for (int puff = 0; puff < puff_count; ++puff) {
    const float age = scene.get_cycle_phase(0.45, puff / 5.0 + hash_to_unit_float(obstacle.left, 1));
    const Point drift{-0.2F - age * age * 1.1F, -0.35F - age * 1.7F};
    scene.canvas.fill_circle(rect.get_point_at(0.5F, 0) + drift * scene.camera.scale,
                             scene.camera.project_length(0.1F + age * 0.3F), kOffWhite.scale_alpha(0.4F * (1 - age)));
  }
  scene.draw_hazard_sprite({"runner/chimney", {1, 1.4F}}, rect);
}

void draw_washing(const SceneContext& scene, Rect rect) {
  constexpr std::array kLaundrySvgNames{"runner/shirt", "runner/bloomers", "runner/sheet"};
  const Camera& camera = scene.camera;
  const float line_y = rect.y + camera.project_length(0.04F);
  scene.canvas.fill_rect({rect.x, line_y, rect.width, camera.project_length(0.04F)}, kOffWhite);
  for (const float x : {rect.x, rect.get_right()}) {
    const Rect post{x - camera.project_length(0.07F), rect.y - camera.project_length(0.1F),
                    camera.project_length(0.14F), rect.height + camera.project_length(0.1F)};
    scene.canvas.fill_rounded_rect(post, camera.project_length(0.05F), kNavy);
    scene.canvas.fill_rect(post.inset(camera.project_length(0.03F)), rgb(0xe0ac72));
  }
  const int item_count = std::max(2, static_cast<int>(rect.width / camera.project_length(0.62F)));
  for (int item = 0; item < item_count; ++item) {
    const Point hem{rect.get_column(item, item_count, 0).get_centre().x, line_y + camera.project_length(0.8F)};
    scene.canvas.draw_svg(kLaundrySvgNames.at(item % kLaundrySvgNames.size()),
                          scene.get_bottom_anchored_rect(hem, 0.72F, 0.84F),
                          {.degrees = 5 + 6 * scene.get_sine_wave(1.1, item * 0.3), .pivot = {0.5F, 0.05F}});
  }
}

void draw_skylight(const SceneContext& scene, Rect rect) {
  const int pane_count = std::max(1, static_cast<int>(std::ceil(rect.width / scene.camera.project_length(0.68F))));
  const float glow_height = scene.camera.project_length(0.9F);
  scene.canvas.fill_gradient({rect.x, rect.get_bottom() - glow_height, rect.width, glow_height},
                             rgb(0x9fe6f5).scale_alpha(0),
                             rgb(0x9fe6f5).scale_alpha(0.5F * scene.environment.darkness));
  for (int pane = 0; pane < pane_count; ++pane) {
    scene.canvas.draw_svg("runner/pane", scene.get_bottom_anchored_rect(
                                             rect.get_column(pane, pane_count, 0).get_point_at(0.5F, 1), 0.7F, 0.6F));
  }
  scene.canvas.fill_rect({rect.x, rect.get_bottom(), rect.width, scene.camera.project_length(0.24F)}, rgb(0x5fbfe0));
}

void draw_crows(const SceneContext& scene, Rect rect) {
  constexpr std::array<Point, 3> kCrowOffsets{{{0.83F, 0.62F}, {0.5F, 0.2F}, {0.17F, 0.66F}}};
  for (const Point offset : kCrowOffsets) {
    const Point position = rect.get_point_at(offset.x, offset.y + 0.08F * scene.get_sine_wave(1.3, offset.x * 2));
    scene.canvas.draw_svg(
        scene.get_cycle_phase(3.5, offset.x * 2) < 0.5F ? "runner/crow-up" : "runner/crow-down",
        Rect::from_centre(position, scene.camera.project_length(0.99F), scene.camera.project_length(0.84F)));
  }
}

/// Draws a mill chimney from `top` to the bottom of the viewport. `width` is in metres.
void draw_stack(const SceneContext& scene, Point top, float width) {
  const Camera& camera = scene.camera;
  const Colour brick_colour = scene.environment.apply_lighting(rgb(0x94443c));
  Rect stack = scene.get_column_rect(top, width);
  scene.canvas.fill_rect(stack, brick_colour);
  for (Rect joint{stack.x, stack.y, stack.width, camera.project_length(0.04F)}; joint.y < stack.get_bottom();
       joint.y += camera.project_length(0.3F)) {
    scene.canvas.fill_rect(joint, mix(brick_colour, kNavy, 0.25F));
  }
  scene.canvas.fill_gradient(stack, kNavy.scale_alpha(0), kNavy.scale_alpha(0.5F));
  scene.canvas.fill_rect(stack.cut_right(camera.project_length(0.25F)), kNavy.scale_alpha(0.3F));
  for (const float offset_y : {0.0F, 0.55F}) {
    scene.canvas.fill_rounded_rect(
        scene.get_bottom_anchored_rect(top + Point{0, camera.project_length(offset_y + 0.22F)},
                                       width + 0.3F - offset_y * 0.3F, 0.22F),
        camera.project_length(0.06F), offset_y == 0 ? rgb(0xff9d4d) : mix(brick_colour, kNavy, 0.5F));
  }
}

void draw_updraught(const SceneContext& scene, Rect rect) {
  const Camera& camera = scene.camera;
  const Point stack_top = rect.get_point_at(0.5F, 1) - Point{0, camera.project_length(1.1F)};
  const Rect column{rect.x, rect.y - camera.project_length(1.6F), rect.width,
                    stack_top.y - rect.y + camera.project_length(2.6F)};
  for (const float inset_fraction : {0.0F, 0.14F, 0.28F}) {
    Rect band = column.inset(scene.canvas.snap_to_pixel(rect.width * inset_fraction), 0);
    scene.canvas.fill_gradient(band.cut_bottom(camera.project_length(1.4F)), kUpdraughtColour.scale_alpha(0.16F),
                               kUpdraughtColour.scale_alpha(0));
    scene.canvas.fill_gradient(band, kUpdraughtColour.scale_alpha(0), kUpdraughtColour.scale_alpha(0.16F));
  }
  for (int wisp = 0; wisp < 12; ++wisp) {
    const float age = scene.get_cycle_phase(scene.has_reduced_motion ? 0 : 0.8, wisp / 12.0);
    const float spread = static_cast<float>(wisp % 3 - 1) * rect.width * 0.34F * ease::out(age);
    const Point position{stack_top.x + spread, std::lerp(stack_top.y, column.y, age)};
    scene.canvas.fill_circle(position + Point{0, camera.project_length(0.3F)},
                             camera.project_length(0.25F + age * 0.4F), kOffWhite.scale_alpha(0.3F * (1 - age)));
    scene.canvas.draw_svg("runner/swirl", scene.get_bottom_anchored_rect(position, 0.66F, 0.44F),
                          {.opacity = 1.6F * ease::pulse(age)});
  }
  draw_stack(scene, stack_top, 1.1F);
}

void draw_pigeons(const SceneContext& scene, const Obstacle& obstacle, Rect rect) {
  const float distance_past_trigger = to_metres(scene.player_x - obstacle.left + kPigeonTriggerDistance);
  for (int bird = 0; bird < kPigeonsPerFlock; ++bird) {
    const float flight_distance = std::max(0.0F, distance_past_trigger - static_cast<float>(bird) * 0.5F);
    const Point flight_offset{
        flight_distance * (0.25F + 0.2F * static_cast<float>(bird)),
        -flight_distance * (0.35F + 0.05F * flight_distance + 0.3F * hash_to_unit_float(bird, 2))};
    const Point position =
        rect.get_column(bird, kPigeonsPerFlock, 0).get_point_at(0.5F, 1) + flight_offset * scene.camera.scale;
    const bool has_wings_up = flight_distance > 0 && scene.get_cycle_phase(7, bird * 0.3) < 0.5F;
    scene.canvas.draw_svg(has_wings_up ? "runner/pigeon-flying" : "runner/pigeon",
                          scene.get_bottom_anchored_rect(position, 0.56F, 0.44F),
                          {.scale = {flight_distance > 0 ? -1.0F : 1.0F, 1}});
  }
}

void draw_crate(const SceneContext& scene, Rect rect) {
  const Camera& camera = scene.camera;
  const Point hook = rect.get_point_at(0.5F, 0) - Point{0, camera.project_length(0.7F)};
  for (const auto& [thickness, colour] : {std::pair{0.1F, kNavy}, std::pair{0.04F, rgb(0xe8c890)}}) {
    const float width = camera.project_length(thickness);
    scene.canvas.fill_rect({hook.x - width / 2, camera.viewport.y, width, hook.y - camera.viewport.y}, colour);
    scene.canvas.draw_line(hook, rect.get_point_at(0.1F, 0.02F), width, colour);
    scene.canvas.draw_line(hook, rect.get_point_at(0.9F, 0.02F), width, colour);
  }
  scene.canvas.fill_circle(hook, camera.project_length(0.19F), kNavy);
  scene.canvas.fill_circle(hook, camera.project_length(0.13F), ui::kGold);
  scene.draw_hazard_sprite({"runner/crate", {2.06F, 2.06F}}, rect);
}

/// The post is muted and to one side, because the player passes it.
void draw_signal_post(const SceneContext& scene, Rect rect) {
  const Camera& camera = scene.camera;
  const Colour colour = mix(scene.environment.palette.skyline, kOffWhite, 0.15F);
  const Point arm_end = rect.get_point_at(0.5F, 0) - Point{0, camera.project_length(0.3F)};
  const Point corner = arm_end + Point{camera.project_length(1.2F), 0};
  scene.canvas.fill_rect(scene.get_column_rect(corner, 0.14F), colour);
  scene.canvas.draw_line(arm_end, corner, camera.project_length(0.14F), colour);
  scene.canvas.draw_line(arm_end, rect.get_centre(), camera.project_length(0.1F), colour);
  scene.canvas.draw_line(lerp(arm_end, corner, 0.5F), corner + Point{0, camera.project_length(0.6F)},
                         camera.project_length(0.08F), colour);
}

/// The jet rises and fades within the blowing phase. Wisps warn of it from kWarningStart of the cycle.
void draw_steam(const SceneContext& scene, const Obstacle& vent, Rect rect) {
  constexpr Sprite kSteamSprite{"runner/steam", {1.3F, 1.3F}};
  constexpr float kBlowingEnd = kVentBlowingPercent / 100.0F;
  constexpr float kWarningStart = 0.7F;
  constexpr int kPuffCount = 9;
  const Camera& camera = scene.camera;
  const float phase = static_cast<float>(vent.get_cycle_percent(scene.player_x)) / 100;
  const bool is_warning = phase >= kWarningStart;
  const float strength = is_warning ? 0.7F : std::clamp((kBlowingEnd + 0.07F - phase) / 0.07F, 0.0F, 1.0F);
  const float height_metres = is_warning ? 0.7F : to_metres(kSteamHeight) * std::min(0.25F + phase * 12, 1.0F);
  const int jet_count = std::max(1, static_cast<int>(std::round(rect.width / camera.project_length(1.1F))));
  const auto opacity = scene.canvas.push_opacity(strength);
  for (int jet = 0; jet < jet_count && strength > 0; ++jet) {
    const Point nozzle =
        rect.get_column(jet, jet_count, 0).get_point_at(0.5F, 1) - Point{0, camera.project_length(0.45F)};
    for (int puff = 0; puff < (is_warning ? 3 : kPuffCount); ++puff) {
      const float age = scene.get_cycle_phase(scene.has_reduced_motion ? 0 : 2.2, puff * 4.0 / kPuffCount + jet * 0.4);
      const float size = (is_warning ? 0.25F : 0.5F) + 0.5F * age * (is_warning ? 0.4F : 1);
      const Point offset{0.16F * age * static_cast<float>(puff % 3 - 1), -age * (height_metres - 0.6F) - 0.2F};
      scene.draw_sprite(kSteamSprite, nozzle + offset * camera.scale,
                        {.opacity = std::min(5 * (1 - age), 1.0F), .scale = {size, size}});
    }
    // The scalding part of the jet glows.
    scene.draw_sprite(kSmallGlowSprite, nozzle - Point{0, camera.project_length(is_warning ? 0 : 0.35F)},
                      {.opacity = is_warning ? 0.6F : 1, .tint = rgb(0xff6a2a)});
  }
}

void draw_vent(const SceneContext& scene, const Obstacle& vent, Rect rect) {
  constexpr Sprite kVentSprite{"runner/vent", {1, 0.5F}};
  draw_steam(scene, vent, rect);
  const int nozzle_count = std::max(1, static_cast<int>(std::round(to_metres(vent.right - vent.left))));
  for (int nozzle = 0; nozzle < nozzle_count; ++nozzle) {
    scene.draw_hazard_sprite(kVentSprite, rect.get_column(nozzle, nozzle_count, 0));
  }
}

}  // namespace

void draw_obstacle_supports(const SceneContext& scene, const Obstacle& obstacle) {
  const Rect rect = scene.camera.project_rect(obstacle.left, obstacle.right, obstacle.bottom, obstacle.top);
  switch (obstacle.kind) {
    case ObstacleKind::updraught: draw_updraught(scene, rect); break;
    case ObstacleKind::signal: draw_signal_post(scene, rect); break;
    case ObstacleKind::vent: draw_stack(scene, rect.get_point_at(0.5F, 1), rect.width / scene.camera.scale); break;
    default: break;
  }
}

void draw_obstacle(const SceneContext& scene, const Obstacle& obstacle) {
  const Rect rect = scene.camera.project_rect(obstacle.left, obstacle.right, obstacle.bottom, obstacle.top);
  switch (obstacle.kind) {
    case ObstacleKind::chimney: draw_chimney(scene, obstacle, rect); break;
    case ObstacleKind::vane: scene.draw_hazard_sprite({"runner/vane", {1, 1.9F}}, rect); break;
    case ObstacleKind::washing: draw_washing(scene, rect); break;
    case ObstacleKind::skylight: draw_skylight(scene, rect); break;
    case ObstacleKind::crows: draw_crows(scene, rect); break;
    case ObstacleKind::airship:
      scene.draw_hazard_sprite(kAirshipSprite, rect.translate_by({0, 0.015F * rect.height * scene.get_sine_wave(0.5)}));
      break;
    case ObstacleKind::updraught: break;
    case ObstacleKind::pigeons: draw_pigeons(scene, obstacle, rect); break;
    case ObstacleKind::crate: draw_crate(scene, rect); break;
    case ObstacleKind::signal: scene.draw_hazard_sprite({"runner/signal", {0.78F, 1.17F}}, rect); break;
    case ObstacleKind::vent: draw_vent(scene, obstacle, rect); break;
  }
}

}  // namespace brolly::runner
