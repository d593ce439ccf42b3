#pragma once

#include <vector>

#include "games/api/game_info.hpp"

namespace brolly::twenty48 {

[[nodiscard]] std::vector<games::TutorialPage> make_tutorial_pages();

}  // namespace brolly::twenty48
