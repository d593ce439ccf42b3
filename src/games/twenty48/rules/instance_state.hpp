#pragma once

#include <optional>

#include "games/twenty48/rules/game_clock.hpp"
#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

/// The saved state of a game: its GameState, and the flags that undo does not restore.
struct InstanceState {
  GameState game;
  /// A hint or autoplay has been used, or undo outside a puzzle.
  bool is_assisted = false;
  /// The win has been shown and counted, or the initial board already had the winning tile.
  bool is_win_acknowledged = false;
  /// Set in classic games and sprints, except those that were started by version 1.0.0.
  std::optional<GameClock> clock;
  bool operator==(const InstanceState&) const = default;
};

}  // namespace brolly::twenty48
