#pragma once

#include <cstdint>
#include <optional>

namespace brolly {

using Score = std::int64_t;

/// The score and the flags that are common to all games.
struct GameStatus {
  Score score = 0;
  bool is_over = false;
  /// The player has made a move. A game that is not started is discarded when another one starts.
  bool is_started = false;
  /// Undo, a hint or autoplay was used. Assisted best scores are recorded separately.
  bool is_assisted = false;
  /// The score is eligible as a best score. False, for example, in a level that is not won yet.
  bool is_ranked = true;
  /// A daily challenge has reached its goal, so it is done although play goes on.
  bool is_won = false;
  /// The time or the moves that a win took, in a mode that ranks its games by that instead of the score.
  std::optional<std::int64_t> win_cost;
  bool operator==(const GameStatus&) const = default;
};

}  // namespace brolly
