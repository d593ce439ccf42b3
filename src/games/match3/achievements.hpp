#pragma once

#include <vector>

#include "games/api/game_info.hpp"

namespace brolly::match3 {

[[nodiscard]] std::vector<games::Achievement> make_achievements();

}  // namespace brolly::match3
