#pragma once

#include <vector>

#include "games/api/game_info.hpp"

namespace brolly::twenty48 {

[[nodiscard]] std::vector<games::Achievement> make_achievements();

}  // namespace brolly::twenty48
