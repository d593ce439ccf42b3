#pragma once

#include <vector>

#include "games/api/game_info.hpp"

namespace brolly::match3 {

[[nodiscard]] std::vector<games::TutorialPage> make_tutorial_pages();

}  // namespace brolly::match3
