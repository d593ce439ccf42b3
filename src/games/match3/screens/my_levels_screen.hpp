#pragma once

#include "games/api/game_host.hpp"
#include "games/match3/rules/level_document.hpp"

namespace brolly::match3 {

/// Returns the button that opens the list of the player's levels. `document` outlives that screen.
[[nodiscard]] ui::Button make_my_levels_button(games::GameHost& host, LevelDocument& document);

}  // namespace brolly::match3
