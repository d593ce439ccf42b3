#include "games/runner/renderer/player_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/tween.hpp"
#include "games/runner/rules/player.hpp"
#include "ui/theme.hpp"

// Coordinates are in centimetres from the front wheel's contact point, with y downward, as in the SVG files.
namespace brolly::runner {
namespace {

constexpr float kTwoPi = 2 * std::numbers::pi_v<float>;
constexpr Colour kSkinColour = rgb(0xf8cfa8);
constexpr Colour kSleeveColour = rgb(0x1f9a8e);
constexpr Colour kTrouserColour = rgb(0xf1dfc0);

// The viewBox of each SVG file. A sprite rotates about its own (0, 0).
constexpr Rect kWheelViewBox{-50, -50, 100, 100};
constexpr Rect kFrameViewBox{-100, -140, 150, 140};
constexpr Rect kCoatTailsViewBox{-50, -20, 60, 50};
constexpr Rect kBodyViewBox{-40, -100, 90, 110};
constexpr Rect kHatViewBox{-40, -54, 80, 62};
constexpr Rect kUmbrellaViewBox{-80, -148, 160, 160};
constexpr Rect kBeamViewBox{0, -30, 300, 120};
constexpr Rect kHookViewBox{-22, -30, 30, 40};
constexpr Rect kFurledViewBox{-12, -100, 24, 110};

constexpr Point kHook{22, -static_cast<float>(kHangHeight) / cm(1)};
constexpr Point kLamp{21, -101};
constexpr Point kHub{0, -48};
constexpr Point kHip{-25, -113};
constexpr Point kHandlebar{17, -123};
constexpr Point kRaisedHand{24, -167};
constexpr Point kLeanPivot{-10, -90};
constexpr float kCrankLength = 14;

Point rotate_point(Point point, float degrees) {
  const float sine = std::sin(degrees * kTwoPi / 360);
  const float cosine = std::cos(degrees * kTwoPi / 360);
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

/// Two-bone inverse kinematics: returns the knee or elbow between `from` and `to`. `bend_direction` is 1 or -1.
Point solve_joint_position(Point from, Point to, float bone_length, float bend_direction) {
  const Point delta = to - from;
  const float distance = std::max(delta.get_length(), 1.0F);
  const float bend_offset = std::sqrt(std::max(0.0F, bone_length * bone_length - distance * distance / 4));
  return lerp(from, to, 0.5F) + Point{delta.y, -delta.x} * (bend_direction * bend_offset / distance);
}

void draw_sprite(render::Canvas& canvas, std::string_view svg_name, Rect view_box, Point position, float units_per_cm,
                 render::DrawParams params) {
  params.pivot = {-view_box.x / view_box.width, -view_box.y / view_box.height};
  canvas.draw_svg(svg_name,
                  {position.x + view_box.x * units_per_cm, position.y + view_box.y * units_per_cm,
                   view_box.width * units_per_cm, view_box.height * units_per_cm},
                  params);
}

/// Applies the lean and squash of the whole pose to each part.
struct Rig {
  render::Canvas& canvas;
  Point foot;
  float units_per_cm = 1;
  float lean_degrees = 0;
  Point stretch;
  std::optional<Colour> silhouette;

  [[nodiscard]] Point transform_point(Point point) const {
    const Point rotated = kLeanPivot + rotate_point(point - kLeanPivot, lean_degrees);
    return foot + Point{rotated.x * stretch.x, rotated.y * stretch.y} * units_per_cm;
  }
  void draw_part(std::string_view svg_name, Rect view_box, Point point, float degrees,
                 render::DrawParams params = {}) const {
    params.scale = {params.scale.x * stretch.x, params.scale.y * stretch.y};
    params.degrees = lean_degrees + degrees;
    params.tint = silhouette ? silhouette : params.tint;
    draw_sprite(canvas, svg_name, view_box, transform_point(point), units_per_cm, params);
  }
  void draw_stroke(Point from, Point to, float width, Colour colour) const {
    canvas.draw_line(transform_point(from), transform_point(to), width * units_per_cm, silhouette.value_or(colour));
  }
  /// Adds an outline that matches the SVG sprites.
  void draw_limb(Point from, Point joint, Point to, float width, Colour colour) const {
    if (!silhouette) {
      draw_stroke(from, joint, width + 4, ui::kNavy);
      draw_stroke(joint, to, width + 3, ui::kNavy);
    }
    draw_stroke(from, joint, width, colour);
    draw_stroke(joint, to, width - 1, colour);
  }
};

void draw_frame_and_wheel(const Rig& rig, const std::string& bicycle_id, float wheel_turns) {
  // Every wheel repeats every 30 degrees. Limiting the rotation to that range keeps the squash axis vertical.
  rig.draw_part("runner/" + bicycle_id + "-wheel", kWheelViewBox, kHub, std::fmod(wheel_turns * 360, 30.0F) - 15);
  rig.draw_part("runner/" + bicycle_id, kFrameViewBox, {}, 0);
}

void draw_leg(const Rig& rig, float turns, Colour colour) {
  const Point pedal = kHub + rotate_point({kCrankLength, 0}, turns * 360);
  const Point ankle = pedal - Point{2, 6};
  rig.draw_limb(kHip, solve_joint_position(kHip, ankle, 40, 1), ankle, 10, colour);
  rig.draw_stroke(pedal - Point{3, 2}, pedal + Point{9, -1}, 9, ui::kNavy);
}

void draw_scarf(const Rig& rig, Point neck, const PlayerPose& pose) {
  std::array<Point, 5> points{};
  for (std::size_t index = 0; index < points.size(); ++index) {
    const auto distance = static_cast<float>(index);
    const float ripple = std::sin((pose.flutter_phase - distance * 0.22F) * kTwoPi) * distance * 1.7F;
    points.at(index) = neck + Point{-12.5F * distance, ripple + distance * (pose.climb_fraction * 7 - 1)};
  }
  for (std::size_t index = 1; index < points.size() && !rig.silhouette; ++index) {
    rig.draw_stroke(points.at(index - 1), points.at(index), 12, ui::kNavy);
  }
  for (std::size_t index = 1; index < points.size(); ++index) {
    rig.draw_stroke(points.at(index - 1), points.at(index), 8.5F, index == 3 ? ui::kCream : ui::kCoral);
  }
}

void draw_umbrella(const Rig& rig, Point hand, const PlayerPose& pose, const Cosmetic& umbrella) {
  const float open_fraction = pose.umbrella_open_fraction;
  if (pose.hang_fraction > 0.3F) {
    const Point handle = lerp(hand - Point{0, 50}, kHook + Point{8, 21}, pose.hang_fraction);
    rig.draw_part("runner/umbrella-hook", kHookViewBox, handle, 0);
    rig.draw_stroke(handle + Point{0, 6}, handle + Point{0, 88}, 6, ui::kNavy);
    rig.draw_stroke(handle + Point{0, 14}, handle + Point{0, 52}, 16, ui::kNavy);
    rig.draw_stroke(handle + Point{0, 14}, handle + Point{0, 52}, 11, umbrella.furled_colour);
    return;
  }
  // A furled umbrella points forward.
  const float degrees = std::lerp(62.0F, -2.0F, ease::out(std::min(open_fraction * 2, 1.0F)));
  if (open_fraction < 0.2F) {
    rig.draw_part("runner/furled", kFurledViewBox, hand, degrees, {.scale = {1, 0.8F}, .tint = umbrella.furled_colour});
  } else {
    rig.draw_part("runner/" + umbrella.id, kUmbrellaViewBox, hand, degrees,
                  {.scale = {ease::out_back((open_fraction - 0.15F) / 0.85F), 1}});
  }
}

}  // namespace

void draw_player(render::Canvas& canvas, Point foot, float scale, const PlayerPose& pose, const Loadout& loadout,
                 std::optional<Colour> silhouette) {
  const Rig rig{canvas, foot, scale / 100, pose.lean_degrees, {1 + pose.squash * 0.6F, 1 - pose.squash}, silhouette};
  // The torso leans forward when pedalling and is upright when gliding.
  const float reach_fraction = std::max(pose.umbrella_open_fraction, pose.hang_fraction);
  const float torso_degrees =
      std::lerp(9 + 2 * std::sin(pose.wheel_turns * 2 * kTwoPi) + 50 * pose.squash, -3.0F, reach_fraction);
  const auto to_torso_space = [&](Point point) { return kHip + rotate_point(point, torso_degrees); };
  const Point hand = lerp(kHandlebar, kRaisedHand, std::min(reach_fraction * 2, 1.0F));
  const Point shoulder = to_torso_space({4, -37});

  if (pose.lamp_brightness > 0) {
    // The beam stays level, because rotating so large a sprite is slow in software.
    draw_sprite(canvas, "runner/beam", kBeamViewBox, rig.transform_point(kLamp), rig.units_per_cm,
                {.opacity = pose.lamp_brightness});
  }
  draw_leg(rig, pose.wheel_turns + 0.5F, mix(kTrouserColour, ui::kNavy, 0.35F));
  draw_frame_and_wheel(rig, loadout.bicycle->id, pose.wheel_turns);
  draw_scarf(rig, to_torso_space({-2, -49}), pose);
  rig.draw_part("runner/coat-tails", kCoatTailsViewBox, to_torso_space({-8, -2}),
                6 * std::sin(pose.flutter_phase * kTwoPi) - 24 * pose.climb_fraction);
  draw_leg(rig, pose.wheel_turns, kTrouserColour);
  draw_umbrella(rig, hand, pose, *loadout.umbrella);
  rig.draw_part("runner/body", kBodyViewBox, kHip, torso_degrees);
  for (int hat = 0; hat < pose.hat_count; ++hat) {
    const auto level = static_cast<float>(hat);
    const Point brim{10 - 6 * level, -82 - 30 * level - pose.hat_lift_cm * (1 + level)};
    rig.draw_part("runner/" + loadout.hat->id, kHatViewBox, to_torso_space(brim),
                  torso_degrees - 9 - pose.hat_lift_cm - 7 * level);
  }
  rig.draw_limb(shoulder, solve_joint_position(shoulder, hand, 26, -1), hand, 8.5F, kSleeveColour);
  canvas.fill_circle(rig.transform_point(hand), 6 * rig.units_per_cm, silhouette.value_or(kSkinColour));
}

Point get_hook_position(Point foot, float scale, const PlayerPose& pose) {
  return foot + (kLeanPivot + rotate_point(kHook - kLeanPivot, pose.lean_degrees)) * (scale / 100);
}

void draw_bicycle(render::Canvas& canvas, Rect rect, const std::string& bicycle_id) {
  const Rect area = rect.fit_aspect(kFrameViewBox.width / kFrameViewBox.height);
  const Point foot = area.get_point_at(-kFrameViewBox.x / kFrameViewBox.width, 1);
  draw_frame_and_wheel({canvas, foot, area.width / kFrameViewBox.width, 0, {1, 1}}, bicycle_id, 0);
}

void draw_hat(render::Canvas& canvas, Point brim, float scale, float degrees, const Cosmetic& hat) {
  draw_sprite(canvas, "runner/" + hat.id, kHatViewBox, brim, scale / 100, {.degrees = degrees});
}

}  // namespace brolly::runner
