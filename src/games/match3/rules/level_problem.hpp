#pragma once

#include <optional>
#include <vector>

#include "core/localised_text.hpp"
#include "games/match3/rules/level.hpp"

namespace brolly::match3 {

struct LevelProblem {
  LocalisedText message;
  /// The cells to highlight, if any.
  std::vector<Cell> cells;
};

/// Returns the first reason for which parse_level would reject `level` as a file, in words for the editor.
[[nodiscard]] std::optional<LevelProblem> find_level_problem(const Level& level);

}  // namespace brolly::match3
