#include "games/runner/renderer/hang_path_renderer.hpp"

#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

/// `direction` is 1 for the crane at the right end of a cable, and -1 for the one at the left.
void draw_crane(const SceneContext& scene, Point pulley, float direction) {
  constexpr Sprite kMastSprite{"runner/crane-mast", {0.8F, 1.6F}};
  // The pulley's position in the sprite.
  constexpr Point kPivot{25.0F / 380, 155.0F / 250};
  const Camera& camera = scene.camera;
  const Point mast_top = pulley + Point{direction * camera.project_length(2), camera.project_length(0.85F)};
  if (mast_top.x < camera.viewport.x - 3 * camera.scale ||
      mast_top.x > camera.viewport.get_right() + 3 * camera.scale) {
    return;
  }
  // The mast is translucent, because the player passes it.
  scene.draw_tiles(kMastSprite, scene.get_column_rect(mast_top, kMastSprite.size.width), {.opacity = 0.6F});
  scene.draw_sprite(direction > 0 ? kRightCraneSprite : kLeftCraneSprite, pulley,
                    {.pivot = {direction > 0 ? kPivot.x : 1 - kPivot.x, kPivot.y}});
}

}  // namespace

void draw_cranes(const SceneContext& scene, const HangPath& path) {
  if (path.kind == HangKind::cable) {
    draw_crane(scene, scene.camera.project_point(path.left, path.left_y), -1);
    draw_crane(scene, scene.camera.project_point(path.right, path.right_y), 1);
  }
}

void draw_hang_path(const SceneContext& scene, const HangPath& path) {
  const Camera& camera = scene.camera;
  if (path.kind == HangKind::cable) {
    const Point from = camera.project_point(path.left, path.left_y);
    const Point to = camera.project_point(path.right, path.right_y);
    scene.draw_long_line(from, to, 0.13F, ui::kNavy);
    scene.draw_long_line(from, to, 0.06F, rgb(0xffe08a));
  } else if (!path.is_used) {
    const Length x = path.get_balloon_x();
    const Point ring = camera.project_point(x, path.get_y(x));
    draw_lifting_balloon(scene, ring + Point{0, 0.08F * camera.scale * scene.get_sine_wave(0.7)}, 0);
  }
}

void draw_lifting_balloon(const SceneContext& scene, Point ring, float degrees) {
  scene.draw_sprite({"runner/lifting-balloon", {1.9F, 2.8F}}, ring,
                    {.degrees = degrees, .pivot = {0.5F, 255.0F / 280}});
}

}  // namespace brolly::runner
