#include "games/runner/renderer/tutorial_renderer.hpp"

#include <algorithm>
#include <vector>

#include "games/runner/renderer/background.hpp"
#include "games/runner/renderer/course_renderer.hpp"
#include "games/runner/renderer/finish_renderer.hpp"
#include "games/runner/renderer/hang_path_renderer.hpp"
#include "games/runner/renderer/scene_context.hpp"

namespace brolly::runner {
namespace {

constexpr PlayerPose kJumpPose{.wheel_turns = 0.1F, .lean_degrees = -12, .flutter_phase = 0.3F, .climb_fraction = 0.4F};
constexpr PlayerPose kGlidePose{.wheel_turns = 0.1F,
                                .lean_degrees = -8,
                                .umbrella_open_fraction = 1,
                                .flutter_phase = 0.3F,
                                .climb_fraction = -0.2F};

constexpr PlayerPose kHangPose{.wheel_turns = 0.1F, .flutter_phase = 0.3F, .hang_fraction = 1};

Platform make_platform(PlatformKind kind, float left, float right, float top) {
  return {kind, from_metres(left), from_metres(right), from_metres(top)};
}

Roof make_roof(float left, float right, float top, int colour) {
  return {.left = from_metres(left), .right = from_metres(right), .top = from_metres(top), .colour_index = colour};
}

Obstacle make_obstacle(ObstacleKind kind, float left, float bottom, Size size) {
  return {kind, from_metres(left), from_metres(left + size.width), from_metres(bottom),
          from_metres(bottom + size.height)};
}

/// Returns `count` coins on a parabola whose midpoint is `arch_height` above the line from `from` to `to`.
std::vector<Coin> make_coin_arc(Point from, Point to, float arch_height, int count) {
  std::vector<Coin> coins;
  for (int index = 0; index < count; ++index) {
    const float t = static_cast<float>(index) / static_cast<float>(count - 1);
    const Point position = lerp(from, to, t);
    coins.push_back({from_metres(position.x), from_metres(position.y + 4 * arch_height * t * (1 - t))});
  }
  return coins;
}

}  // namespace

void draw_illustration(render::Canvas& canvas, Rect rect, const IllustrationSpec& spec, const Loadout& loadout) {
  const auto clip = canvas.push_clip(rect);
  const float scale = std::min(rect.width / spec.min_view_size.width, rect.height / spec.min_view_size.height);
  const Camera camera{.viewport = rect,
                      .scale = scale,
                      .pixel_size = canvas.get_pixel_size(),
                      .anchor = rect.get_point_at(0.5F, 0.77F)};
  const Length player_x = from_metres(spec.player_position.x);
  const SceneContext scene{
      .canvas = canvas,
      .camera = camera,
      .environment = Environment::from_conditions({spec.time_of_day}, spec.district, spec.district, 1),
      .backdrop = {spec.district, spec.district},
      .time = 0.8,
      .player_x = player_x};
  Course course = spec.course;
  for (Roof& roof : course.roofs) {
    roof.district = spec.district;
  }
  draw_background(scene);
  draw_finish_line(scene, course, 0us);
  draw_course(scene, course);
  if (!spec.has_player) {
    return;
  }
  const Point foot = camera.project_point(player_x, from_metres(spec.player_position.y));
  if (spec.has_balloon) {
    draw_lifting_balloon(scene, get_hook_position(foot, scale, spec.pose), 0);
  }
  draw_player(canvas, foot, scale, spec.pose, loadout);
}

IllustrationSpec make_jump_illustration() {
  return {.time_of_day = kNoon,
          .course = {{make_roof(-15, -2.4F, 0, 0), make_roof(1.4F, 15, 0.5F, 1)},
                     {},
                     make_coin_arc({0.4F, 3.3F}, {3.2F, 1.6F}, 0.5F, 4)},
          .player_position = {-1.2F, 1.7F},
          .pose = kJumpPose};
}

IllustrationSpec make_glide_illustration() {
  return {.district = District::market,
          .time_of_day = 0.26F,
          .course = {{make_roof(-15, -3.8F, 0.3F, 3), make_roof(3.4F, 15, -0.3F, 4)},
                     {},
                     make_coin_arc({0.2F, 2.6F}, {4.2F, 1.4F}, 0, 5)},
          .player_position = {-1.4F, 1.8F},
          .pose = kGlidePose};
}

IllustrationSpec make_updraught_illustration() {
  return {.district = District::factories,
          .time_of_day = kDawn,
          .course = {{make_roof(-15, -4.4F, 0, 2), make_roof(4.2F, 15, 1, 6)},
                     {make_obstacle(ObstacleKind::updraught, -1.6F, -1.8F, {3, 5})},
                     make_coin_arc({1.3F, 3.4F}, {4.6F, 3.2F}, 0.5F, 4)},
          .player_position = {-0.2F, 1.6F},
          .pose = kGlidePose};
}

IllustrationSpec make_obstacle_illustration() {
  return {.district = District::railway,
          .time_of_day = 0.2F,
          .min_view_size = {13, 7.4F},
          .course = {{make_roof(-15, 15, 0, 5)},
                     {make_obstacle(ObstacleKind::chimney, -2.9F, 0, {0.9F, 1.15F}),
                      make_obstacle(ObstacleKind::washing, -0.9F, 0, {1.9F, 1.12F}),
                      make_obstacle(ObstacleKind::skylight, 2, 0, {2, 0.3F}),
                      make_obstacle(ObstacleKind::vane, 5.2F, 0, {0.16F, 1.75F}),
                      make_obstacle(ObstacleKind::crows, -5.2F, 3.2F, {1.7F, 0.75F}),
                      make_obstacle(ObstacleKind::airship, 0.6F, 2.8F, {3.8F, 2.3F})},
                     {}},
          .player_position = {-4.8F, 0}};
}

IllustrationSpec make_coin_illustration() {
  IllustrationSpec spec{.district = District::docks,
                        .time_of_day = kMidnight,
                        .course = {{make_roof(-15, -0.8F, 0, 1), make_roof(2, 15, 0, 0)},
                                   {},
                                   make_coin_arc({-2.4F, 1.1F}, {3.6F, 1.1F}, 2, 7)},
                        .player_position = {-3.8F, 0}};
  spec.course.coins.push_back({cm(260), cm(450), true});
  return spec;
}

IllustrationSpec make_district_illustration(District district) {
  IllustrationSpec spec{.district = district,
                        .time_of_day = kNoon,
                        .min_view_size = {11, 7.6F},
                        .course = {{make_roof(-40, -3.8F, 0, 0), make_roof(3.8F, 40, 0.3F, 1)}},
                        .player_position = {-0.6F, 1.2F},
                        .pose = kJumpPose};
  Course& course = spec.course;
  switch (district) {
    case District::old_town:
      course.roofs.insert(course.roofs.begin() + 1, {.left = cm(-380),
                                                     .right = cm(380),
                                                     .top = cm(0),
                                                     .colour_index = 2,
                                                     .ridge_offset = cm(380),
                                                     .ridge_rise = cm(130)});
      spec.player_position = {-1.6F, 0.75F};
      spec.pose = {.lean_degrees = -19};
      break;
    case District::market: course.platforms = {make_platform(PlatformKind::awning, -2.8F, 2.8F, 0.3F)}; break;
    case District::docks:
      course.hang_paths = {{HangKind::cable, cm(-340), cm(340), cm(390), cm(350)}};
      spec.player_position = {-0.2F, 1};
      spec.pose = kHangPose;
      break;
    case District::railway:
      course.roofs = {make_roof(-40, -7, 1.6F, 0), make_roof(-9, -0.2F, 1.2F, 0), make_roof(1.2F, 10, 1.2F, 1),
                      make_roof(8, 40, 1.6F, 1)};
      course.roofs[1].speed_percent = course.roofs[2].speed_percent = 1;
      spec.player_position.y = 2;
      break;
    case District::factories:
      course.obstacles = {{ObstacleKind::vent, cm(-40), cm(200), cm(-60), cm(90), -metres(3), metres(10)}};
      spec.player_position = {-0.4F, 2};
      spec.pose = kGlidePose;
      break;
    case District::fair:
      course.platforms = {make_platform(PlatformKind::balloon, 0, 3.2F, 1)};
      spec.player_position = {-2.2F, 0.3F};
      spec.pose = kHangPose;
      spec.has_balloon = true;
      break;
  }
  return spec;
}

IllustrationSpec make_style_illustration() {
  IllustrationSpec spec{.district = District::market,
                        .time_of_day = kDusk,
                        .course = {{make_roof(-15, 15, -0.4F, 2)},
                                   {make_obstacle(ObstacleKind::chimney, -3.3F, -0.4F, {0.9F, 1.15F})},
                                   make_coin_arc({0, 3.3F}, {4.8F, 3.3F}, 0, 5),
                                   {make_platform(PlatformKind::walkway, -0.8F, 15, 2.3F)}},
                        .player_position = {-2.5F, 1.2F},
                        .pose = kJumpPose};
  for (Coin& coin : spec.course.coins) {
    coin.is_bonus = true;
  }
  return spec;
}

IllustrationSpec make_power_up_illustration() {
  IllustrationSpec spec{.district = District::fair,
                        .time_of_day = kMidnight,
                        .course = {{make_roof(-15, 15, 0, 1)}},
                        .player_position = {-4, 0},
                        .pose = {.hat_count = 2}};
  for (Length x = cm(-170); const PowerUp power_up : kPowerUps) {
    spec.course.pickups.push_back({power_up, x, cm(200)});
    x += cm(195);
  }
  return spec;
}

IllustrationSpec make_launcher_illustration() {
  // The lamps are still off, which keeps their SVGs out of the first frame.
  return {.time_of_day = 0.295F,
          .min_view_size = {5.6F, 5.6F},
          .course = {{make_roof(-12, -1.7F, -0.3F, 0), make_roof(1.3F, 12, 0, 1)},
                     {},
                     make_coin_arc({0.9F, 2.1F}, {3.3F, 1.1F}, 0.15F, 4)},
          .player_position = {-0.6F, 0.8F},
          .pose = kGlidePose};
}

IllustrationSpec make_loadout_illustration() {
  return {.min_view_size = {2.6F, 4.3F},
          .course = {{make_roof(-9, 9, 0, 1)}, {}, {}},
          .player_position = {0.1F, 0},
          .pose = {.wheel_turns = 0.1F, .umbrella_open_fraction = 1}};
}

}  // namespace brolly::runner
