#pragma once

#include <vector>

#include "games/api/game_info.hpp"

namespace brolly::runner {

[[nodiscard]] std::vector<games::Achievement> make_achievements();

}  // namespace brolly::runner
