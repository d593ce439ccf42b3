#pragma once

#include <vector>

#include "games/api/game_info.hpp"

namespace brolly::runner {

[[nodiscard]] std::vector<games::TutorialPage> make_tutorial_pages();

}  // namespace brolly::runner
