#pragma once

#include "games/api/game_host.hpp"

namespace brolly::match3 {

/// Returns the button that opens the overview of the zoo. Its label says whether a step can be built.
[[nodiscard]] ui::Button make_zoo_button(games::GameHost& host);

}  // namespace brolly::match3
