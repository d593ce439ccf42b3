#include "games/runner/renderer/train_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

using ui::kNavy;

constexpr std::array kLiveryColours{rgb(0x1f7a58), rgb(0xa82f3c), rgb(0x2f529a)};
constexpr Sprite kCarriageWheelSprite{"runner/carriage-wheel", {0.8F, 0.8F}};
constexpr Size kCarriageWindowSize{0.99F, 1.17F};
/// Heights above the rails. A carriage that is too low for windows is a goods wagon.
constexpr Length kCoachHeight = cm(270);
constexpr Length kMinCoachHeight = cm(225);
constexpr Length kMinWagonHeight = cm(115);
constexpr Length kChassisHeight = cm(55);

void draw_viaduct(const SceneContext& scene, Length left, Length right, Length rail_y) {
  Rect rect = scene.camera.project_rect(left, right, 0, rail_y);
  const float pitch = scene.camera.project_length(kViaductSprite.size.width);
  // The arches are aligned with `right`, because `left` changes when passed roofs are removed from the course.
  const auto clip = scene.canvas.push_clip({rect.x, rect.y, rect.width, scene.camera.viewport.get_bottom() - rect.y});
  const float width = std::ceil(rect.width / pitch) * pitch;
  rect = {rect.get_right() - width, rect.y, width, scene.camera.project_length(kViaductSprite.size.height)};
  scene.draw_tiles(kViaductSprite, rect);
  for (Point pier = rect.get_point_at(0, 0.99F); pier.x < rect.get_right() + 1; pier.x += pitch) {
    scene.canvas.fill_gradient(scene.get_column_rect(pier, 0.8F), rgb(0xa8846c), rgb(0x3a2c40));
  }
}

void draw_coach_side(const SceneContext& scene, Rect body, const Roof& roof) {
  const Camera& camera = scene.camera;
  const Rect band{body.x + camera.project_length(0.08F), body.y + camera.project_length(0.3F),
                  body.width - 2 * camera.project_length(0.08F), camera.project_length(1.2F)};
  scene.canvas.fill_rect(band, scene.environment.apply_lighting(kOffWhite));
  scene.canvas.fill_rect(
      {band.x, band.get_bottom() + camera.project_length(0.22F), band.width, camera.project_length(0.05F)}, ui::kGold);
  const int window_count = static_cast<int>(to_metres(roof.right - roof.left) * camera.x_compression *
                                            static_cast<float>(100 - roof.speed_percent) / 110);
  for (int window = 0; window < window_count; ++window) {
    const Point centre = band.get_column(window, window_count, 0).get_point_at(0.5F, 0.53F);
    scene.draw_sprite({"runner/carriage-window", kCarriageWindowSize}, centre);
    if (hash_to_unit_float(roof.left + window, 30) < 0.3F + 0.55F * scene.environment.get_lamp_brightness()) {
      scene.draw_sprite({"runner/carriage-window-lights", kCarriageWindowSize}, centre);
    }
  }
}

void draw_wagon_side(const SceneContext& scene, Rect body) {
  const Camera& camera = scene.camera;
  for (Rect rib{body.x + camera.project_length(0.4F), body.y, camera.project_length(0.12F), body.height};
       rib.get_right() < body.get_right(); rib.x += camera.project_length(0.9F)) {
    scene.canvas.fill_rect(rib, kNavy.scale_alpha(0.4F));
  }
}

void draw_carriage(const SceneContext& scene, const Roof& roof, Length rail_y) {
  const Camera& camera = scene.camera;
  const Length left = roof.get_current_x(roof.left, scene.player_x);
  const Length right = roof.get_current_x(roof.right, scene.player_x);
  if (!camera.is_visible(left, right)) {
    return;
  }
  const Rect body = camera.project_rect(left, right, rail_y + kChassisHeight, roof.top);
  const float outline = camera.project_length(0.04F);
  const Rect buffers{body.x - camera.project_length(0.3F), body.get_bottom() - camera.project_length(0.14F),
                     body.width + 2 * camera.project_length(0.3F), camera.project_length(0.22F)};
  scene.canvas.fill_rounded_rect(buffers, outline, kNavy);
  scene.canvas.fill_rounded_rect(body.inset(-outline), 3 * outline, kNavy);
  scene.canvas.fill_rect(body.inset(0, outline), scene.environment.apply_lighting(
                                                     kLiveryColours.at(roof.colour_index % kLiveryColours.size())));
  if (roof.top - rail_y >= kMinCoachHeight) {
    draw_coach_side(scene, body, roof);
  } else {
    draw_wagon_side(scene, body);
  }
  const Rect slab{body.x - 2 * outline, body.y, body.width + 4 * outline, camera.project_length(0.2F)};
  scene.canvas.fill_rounded_rect(slab.inset(-outline), 3 * outline, kNavy);
  scene.canvas.fill_rounded_rect(slab, 2 * outline, kStoneColour);
  // The spokes repeat every 45 degrees, and turn slower than true so that they do not alias.
  const auto degrees = static_cast<float>(left % cm(60)) / cm(60) * 45;
  const float axle_y = camera.project_point(0, rail_y).y - camera.project_length(0.4F);
  for (const float inset_metres : {0.6F, 1.45F}) {
    for (const float x :
         {body.x + camera.project_length(inset_metres), body.get_right() - camera.project_length(inset_metres)}) {
      scene.draw_sprite(kCarriageWheelSprite, {x, axle_y}, {.degrees = degrees});
    }
  }
}

}  // namespace

void draw_trains(const SceneContext& scene, const Course& course) {
  const std::vector<Roof>& roofs = course.roofs;
  for (auto first = std::ranges::find_if(roofs, &Roof::is_carriage); first != roofs.end();) {
    const auto last = std::ranges::find_if_not(first, roofs.end(), &Roof::is_carriage);
    const std::span train{first, last};
    const auto [lowest, highest] = std::ranges::minmax(train, {}, &Roof::top);
    const Length rail_y = std::min(highest.top - kCoachHeight, lowest.top - kMinWagonHeight);
    const Length right = last == roofs.end() ? train.back().right : last->left;
    const Length left = first == roofs.begin() ? first->left : (first - 1)->right;
    if (scene.camera.is_visible(left, right)) {
      draw_viaduct(scene, left, right, rail_y);
    }
    for (const Roof& carriage : train) {
      draw_carriage(scene, carriage, rail_y);
    }
    first = std::ranges::find_if(last, roofs.end(), &Roof::is_carriage);
  }
}

}  // namespace brolly::runner
