#include "games/runner/renderer/menu_pictures.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/runner/renderer/background.hpp"
#include "games/runner/renderer/course_renderer.hpp"
#include "games/runner/renderer/crash_renderer.hpp"
#include "games/runner/renderer/finish_renderer.hpp"
#include "games/runner/renderer/rider_renderer.hpp"
#include "games/runner/renderer/tutorial_renderer.hpp"
#include "ui/picture_frame.hpp"

namespace brolly::runner {
namespace {

/// In metres. It is smaller than in the tutorial, so that the player is legible in a small picture.
constexpr Size kPictureViewSize{6.2F, 6.2F};

IllustrationSpec make_endless_picture() {
  IllustrationSpec spec = make_jump_illustration();
  spec.min_view_size = kPictureViewSize;
  spec.player_position = {-0.7F, 1.3F};
  return spec;
}

IllustrationSpec make_stages_picture() {
  IllustrationSpec spec{.district = District::market,
                        .time_of_day = 0.28F,
                        .min_view_size = {7.6F, 8.8F},
                        .course = {.roofs = {{.left = metres(-20), .right = metres(20), .colour_index = 3}},
                                   .coins = {{.x = cm(130), .y = cm(280), .is_ruby = true}}},
                        .player_position = {-0.5F, 0}};
  spec.course.finish_x = 0;
  return spec;
}

IllustrationSpec make_zen_picture() {
  IllustrationSpec spec = make_glide_illustration();
  spec.district = District::docks;
  spec.time_of_day = kMidnight;
  spec.min_view_size = kPictureViewSize;
  spec.course.coins.clear();
  spec.player_position = {0, 0.5F};
  return spec;
}

IllustrationSpec make_daily_picture() {
  return {.district = District::fair,
          .time_of_day = kNoon,
          .min_view_size = kPictureViewSize,
          .course = {.roofs = {{.left = metres(-20), .right = metres(20), .colour_index = 1}}},
          .player_position = {-1.6F, 0}};
}

}  // namespace

void draw_mode_picture(render::Canvas& canvas, Rect rect, Mode mode, std::optional<Date> date) {
  switch (mode) {
    case Mode::endless: draw_illustration(canvas, rect, make_endless_picture()); break;
    case Mode::stages: draw_illustration(canvas, rect, make_stages_picture()); break;
    case Mode::zen: draw_illustration(canvas, rect, make_zen_picture()); break;
    case Mode::daily:
      draw_illustration(canvas, rect, make_daily_picture());
      ui::draw_calendar_page(canvas, ui::PictureFrame{rect}.get_square(0.2F, -0.12F, 0.48F), date);
      break;
  }
}

void draw_district_picture(render::Canvas& canvas, Rect rect, District district) {
  constexpr std::array<float, kDistricts.size()> kTimesOfDay{kNoon, 0.28F, kNoon, kNoon, kDusk, kMidnight};
  IllustrationSpec spec = make_district_illustration(district);
  spec.time_of_day = kTimesOfDay.at(std::to_underlying(district));
  spec.min_view_size = {7, 7};
  draw_illustration(canvas, rect, spec);
}

void draw_thumbnail(render::Canvas& canvas, Rect rect, const GameState& state) {
  constexpr float kViewMetres = 7.5F;
  constexpr Duration kTimeSinceCrash = 120ms;
  const VisualEffects effects{state};
  const Player& player = state.player;
  SceneContext scene = effects.make_scene(canvas, state, true);
  scene.camera = {.viewport = rect,
                  .scale = rect.width / kViewMetres,
                  .pixel_size = canvas.get_pixel_size(),
                  .x = state.x,
                  .y = std::clamp(player.last_ground_y, player.y - cm(220), player.y + cm(80)),
                  .anchor = rect.get_point_at(0.36F, 0.74F)};
  draw_background(scene);
  draw_finish_line(scene, state.course, 0us);
  draw_course(scene, state.course);
  if (player.is_dead()) {
    draw_crash(scene, state, get_default_loadout(), kTimeSinceCrash);
  } else {
    draw_rider(scene, state, effects, get_default_loadout());
  }
}

}  // namespace brolly::runner
