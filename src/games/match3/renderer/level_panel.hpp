#pragma once

#include <vector>

#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/renderer/hud_model.hpp"

namespace brolly::match3 {

/// Returns the preferred height of the card in a sidebar.
[[nodiscard]] constexpr float get_level_card_height(bool has_stars) { return has_stars ? 172 : 130; }

/// Draws a level's remaining moves beside its goals, and its star meter if `has_stars`.
std::vector<GoalIconRect> draw_level_card(ui::DrawContext& context, Rect rect, const GameState& state,
                                          const HudModel& model, bool has_stars);

}  // namespace brolly::match3
