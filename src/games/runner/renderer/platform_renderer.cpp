#include "games/runner/renderer/platform_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <numbers>

#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

using ui::kNavy;

constexpr Sprite kWalkwaySprite{"runner/walkway", {1.2F, 0.84F}};
constexpr Size kAwningStripeSize{0.5F, 0.96F};
constexpr Size kBalloonSize{1.1F, 1.364F};
constexpr int kBalloonColourCount = 4;

Rect get_surface_rect(const SceneContext& scene, const Platform& platform) {
  return scene.camera.project_rect(platform.left, platform.right, platform.top, platform.top);
}

bool is_last_bounced_on(const SceneContext& scene, const Platform& platform) {
  return scene.bounce.x >= platform.left - metres(1) && scene.bounce.x <= platform.right + metres(1);
}

/// The posts are muted, so that they do not look like obstacles.
void draw_walkway_posts(const SceneContext& scene, Rect surface) {
  const Colour colour = mix(scene.environment.palette.skyline, rgb(0x6b3f2a), 0.35F).scale_alpha(0.6F);
  const float inset = scene.camera.project_length(0.6F);
  const int span_count = 1 + static_cast<int>(surface.width / scene.camera.project_length(7));
  for (int post = 0; post <= span_count; ++post) {
    const float offset = (surface.width - 2 * inset) * static_cast<float>(post) / static_cast<float>(span_count);
    const Point top{surface.x + inset + scene.canvas.snap_to_pixel(offset),
                    surface.y + scene.camera.project_length(0.2F)};
    scene.canvas.fill_rect(scene.get_column_rect(top, 0.1F), colour);
  }
}

void draw_stall(const SceneContext& scene, Rect surface) {
  const Camera& camera = scene.camera;
  const Rect wall{surface.x + camera.project_length(0.3F), surface.y + camera.project_length(0.5F),
                  surface.width - 2 * camera.project_length(0.3F), camera.viewport.height};
  scene.canvas.fill_gradient(wall, kNavy.scale_alpha(0.55F), kNavy.scale_alpha(0));
  for (const float x : {wall.x, wall.get_right()}) {
    const Rect post = scene.get_column_rect({x, surface.y + camera.project_length(0.2F)}, 0.2F);
    scene.canvas.fill_rect(post, kNavy);
    scene.canvas.fill_rect(post.inset(camera.project_length(0.04F), 0),
                           scene.environment.apply_lighting(rgb(0xc98d52)));
  }
  const Rect shelf{wall.x, surface.y + camera.project_length(1.25F), wall.width, camera.project_length(0.9F)};
  const Sprite fruit{"runner/fruit", {1.8F, 0.9F}};
  scene.draw_tiles(fruit, shelf.inset(camera.project_length(0.1F), 0));
}

void draw_awning(const SceneContext& scene, const Platform& platform, Rect surface) {
  const Camera& camera = scene.camera;
  const float dent_x = camera.project_point(scene.bounce.x, 0).x;
  const float progress = scene.bounce.progress;
  const float dent_depth = is_last_bounced_on(scene, platform) ? 0.5F * camera.scale * (1 - progress) * (1 - progress) *
                                                                     std::cos(progress * 5 * std::numbers::pi_v<float>)
                                                               : 0;
  // An odd number of stripes has the same colour at both ends. They overlap to fill the width exactly.
  const float stripe_width = camera.project_length(kAwningStripeSize.width);
  const int stripe_count = std::max(3, static_cast<int>(std::ceil(surface.width / stripe_width)) | 1);
  for (int stripe = 0; stripe < stripe_count; ++stripe) {
    const float fraction = static_cast<float>(stripe) / static_cast<float>(stripe_count - 1);
    const float x = surface.x + scene.canvas.snap_to_pixel((surface.width - stripe_width) * fraction);
    const float distance = (x - dent_x) / (1.8F * camera.scale);
    scene.draw_sprite({stripe % 2 == 0 ? "runner/awning-0" : "runner/awning-1", kAwningStripeSize},
                      {x, surface.y + dent_depth * std::exp(-distance * distance)}, {.pivot = {0, 0}});
  }
}

void draw_balloon_bunch(const SceneContext& scene, const Platform& platform, Rect surface) {
  const Camera& camera = scene.camera;
  const float balloon_width = camera.project_length(kBalloonSize.width);
  const int count = std::max(2, static_cast<int>(std::ceil(surface.width / (0.8F * balloon_width))));
  const Point knot = surface.get_centre() + Point{0, camera.project_length(3.6F)};
  const Colour string_colour = kOffWhite.scale_alpha(0.7F);
  const auto get_top = [&](float index, float drop_metres) {
    const float offset = balloon_width / 2 + (surface.width - balloon_width) * index / static_cast<float>(count - 1);
    return Point{surface.x + scene.canvas.snap_to_pixel(offset), surface.y + drop_metres * camera.scale};
  };
  scene.canvas.fill_rect(scene.get_column_rect(knot, 0.04F), string_colour);
  for (int balloon = 0; balloon < count; ++balloon) {
    scene.canvas.draw_line(get_top(static_cast<float>(balloon), 1.2F), knot, camera.project_length(0.025F),
                           string_colour);
  }
  // The lower row is drawn first, between the balloons of the upper row.
  for (const int row : {1, 0}) {
    for (int balloon = 0; balloon < count - row; ++balloon) {
      const std::int64_t colour_index = (std::abs(platform.left) / metres(1) + balloon + 2 * row) % kBalloonColourCount;
      const float bob = 0.04F * scene.get_sine_wave(0.8, balloon * 0.37);
      scene.draw_sprite(
          {std::format("runner/balloon-{}", colour_index), kBalloonSize},
          get_top(static_cast<float>(2 * balloon + row) / 2, 0.6F * static_cast<float>(row) + bob - 0.06F),
          {.pivot = {0.5F, 0}});
    }
  }
}

void draw_bursting_balloons(const SceneContext& scene, Rect surface) {
  constexpr int kBurstCount = 4;
  for (int burst = 0; burst < kBurstCount; ++burst) {
    const float age = scene.bounce.progress * 3 - 0.12F * static_cast<float>(burst);
    const float size = 0.45F + 0.35F * std::clamp(age, 0.0F, 1.0F);
    const Point drop{0, scene.camera.project_length(burst % 2 == 0 ? 0.5F : 0.9F)};
    scene.draw_sprite(kImpactSprite, surface.get_column(burst, kBurstCount, 0).get_centre() + drop,
                      {.opacity = 2.5F * (1 - age), .scale = {size, size}});
  }
}

}  // namespace

void draw_platform_supports(const SceneContext& scene, const Platform& platform) {
  if (platform.kind == PlatformKind::walkway) {
    draw_walkway_posts(scene, get_surface_rect(scene, platform));
  } else if (platform.kind == PlatformKind::awning) {
    draw_stall(scene, get_surface_rect(scene, platform));
  }
}

void draw_platform(const SceneContext& scene, const Platform& platform) {
  Rect surface = get_surface_rect(scene, platform);
  switch (platform.kind) {
    case PlatformKind::walkway:
      surface.height = scene.camera.project_length(kWalkwaySprite.size.height);
      scene.draw_tiles(kWalkwaySprite, surface);
      for (const float x : {surface.x, surface.get_right()}) {
        const Point cap{x, surface.y + scene.camera.project_length(0.2F)};
        scene.canvas.fill_circle(cap, scene.camera.project_length(0.26F), kNavy);
        scene.canvas.fill_circle(cap, scene.camera.project_length(0.2F), ui::kGold);
      }
      break;
    case PlatformKind::awning: draw_awning(scene, platform, surface); break;
    case PlatformKind::balloon:
      if (!platform.is_used) {
        draw_balloon_bunch(scene, platform, surface);
      } else if (is_last_bounced_on(scene, platform)) {
        draw_bursting_balloons(scene, surface);
      }
      break;
  }
}

}  // namespace brolly::runner
