#pragma once

#include <cstdint>
#include <string_view>

#include "core/colour.hpp"
#include "games/match3/rules/board.hpp"

namespace brolly::match3 {

enum class RoadKind : std::uint8_t { footpath, river, tunnel, play_mats };

struct WorldTheme {
  /// The prefix of its files in assets/art/match3/scenery.
  std::string_view id;
  Colour sky_colour;
  Colour horizon_colour;
  /// Fills the level map below the ground image.
  Colour land_colour;
  Colour board_colour;
  Colour border_colour;
  /// The SVG of the mechanic that the world introduces, shown on its tab of the level map.
  std::string_view icon_name;
  /// Marks the next level on the level map.
  AnimalKind marker_animal;
  RoadKind road_kind = RoadKind::footpath;
};

[[nodiscard]] const WorldTheme& get_world_theme(int world_index);

/// The displayed world. The two indices only differ in Endless, between stages.
struct WorldTransition {
  int from_index = 0;
  int to_index = 0;
  float progress = 1;
};

}  // namespace brolly::match3
