#pragma once

#include <string>

#include "games/match3/rules/level.hpp"

namespace brolly::match3 {

/// The inverse of parse_level. It does not validate `level`. Control characters in the name and the tip become spaces.
[[nodiscard]] std::string format_level(const Level& level);

}  // namespace brolly::match3
