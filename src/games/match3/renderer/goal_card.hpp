#pragma once

#include <vector>

#include "games/match3/rules/state.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

/// The card over the board that says what a level or a Versus game asks for.
struct GoalCard {
  /// From 0 to 1 as the card appears, and back to 0 as it is dismissed.
  float visibility = 0;
  /// The boosters to suggest to a player who keeps losing the level.
  std::vector<Booster> suggested_boosters;
};

/// Centres the card in `area`.
void draw_goal_card(ui::DrawContext& context, Rect area, const GameState& state, const GoalCard& card);

}  // namespace brolly::match3
