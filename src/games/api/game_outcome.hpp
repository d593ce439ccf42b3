#pragma once

#include <compare>
#include <tuple>

#include "core/game_status.hpp"

namespace brolly::games {

/// How well a game went, for comparison with another game of the same deal.
struct GameOutcome {
  /// Greater is better, so a time or a move count is negated. GameDefinition::format_outcome knows its unit.
  Score score = 0;
  /// The mode has a goal, such as a level's, and it was reached.
  bool is_won = false;
  /// Undo, a hint, autoplay or a booster was used. Players are told, but it does not affect the order.
  bool is_assisted = false;

  bool operator==(const GameOutcome&) const = default;
};

/// A win is greater than any loss. Otherwise the scores decide.
[[nodiscard]] constexpr std::strong_ordering compare_outcomes(const GameOutcome& left, const GameOutcome& right) {
  return std::tuple{left.is_won, left.score} <=> std::tuple{right.is_won, right.score};
}

}  // namespace brolly::games
