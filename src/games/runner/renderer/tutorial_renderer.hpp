#pragma once

#include "core/geometry.hpp"
#include "games/runner/renderer/environment.hpp"
#include "games/runner/renderer/player_renderer.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/course.hpp"
#include "render/canvas.hpp"

namespace brolly::runner {

/// A static scene for a menu. Positions are in metres from the horizontal centre and the roof level, with y upward.
struct IllustrationSpec {
  District district = District::old_town;
  float time_of_day = kDusk;
  /// The minimum visible area, in metres.
  Size min_view_size{11, 7.4F};
  Course course;
  bool has_player = true;
  Point player_position;
  PlayerPose pose;
  /// Whether the player hangs from a lifting balloon.
  bool has_balloon = false;
};

void draw_illustration(render::Canvas& canvas, Rect rect, const IllustrationSpec& spec,
                       const Loadout& loadout = get_default_loadout());

[[nodiscard]] IllustrationSpec make_jump_illustration();
[[nodiscard]] IllustrationSpec make_glide_illustration();
[[nodiscard]] IllustrationSpec make_updraught_illustration();
[[nodiscard]] IllustrationSpec make_obstacle_illustration();
[[nodiscard]] IllustrationSpec make_coin_illustration();
/// Shows the mechanic of `district`.
[[nodiscard]] IllustrationSpec make_district_illustration(District district);
[[nodiscard]] IllustrationSpec make_style_illustration();
[[nodiscard]] IllustrationSpec make_power_up_illustration();
[[nodiscard]] IllustrationSpec make_launcher_illustration();
[[nodiscard]] IllustrationSpec make_loadout_illustration();

}  // namespace brolly::runner
