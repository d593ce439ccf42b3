#pragma once

#include "core/localised_text.hpp"
#include "games/match3/rules/level.hpp"

namespace brolly::match3 {

[[nodiscard]] LocalisedText get_world_name(int world_index);
/// Explains the mechanic that the world introduces. Empty for the first world.
[[nodiscard]] LocalisedText get_world_tip(int world_index);
/// Such as "14 · Mud Bath".
[[nodiscard]] LocalisedText format_level_title(const LevelMetadata& level);
/// Only the tip of a built-in level is translated.
[[nodiscard]] LocalisedText get_level_tip(const LevelMetadata& level);

}  // namespace brolly::match3
