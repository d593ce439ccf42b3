#pragma once

#include <functional>
#include <optional>

#include "games/api/game_config.hpp"
#include "games/runner/rules/ghost.hpp"

namespace brolly::runner {

/// What a view needs to show a ghost, and to offer a race.
struct RaceContext {
  /// The rival if `is_race`, and otherwise the best earlier run on a course that can be repeated.
  std::optional<Ghost> ghost;
  bool is_race = false;
  /// Returns a race against the run so far, or nothing in zen mode and for a run started by release 1.0.0. It replays
  /// the run, which takes about a millisecond for each minute.
  std::function<std::optional<games::GameConfig>()> make_race_config;

  [[nodiscard]] const Ghost* get_ghost() const { return ghost ? &*ghost : nullptr; }
};

}  // namespace brolly::runner
