#pragma once

#include <optional>
#include <vector>

#include "games/match3/renderer/booster_bar.hpp"
#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/renderer/hud_model.hpp"
#include "ui/hud.hpp"

namespace brolly::match3 {

/// The sidebar height that fits a card, the booster bar and its prompt.
inline constexpr float kMaxModePanelHeight = 480;

/// Lays out the mode's card, `booster_bar` and the tips, in any mode except Versus. Where there is no sidebar, the bar
/// may take its space from `areas.board`. A level has a star meter if `has_stars`.
std::vector<GoalIconRect> draw_mode_panel(ui::DrawContext& context, ui::HudAreas& areas, const GameState& state,
                                          const HudModel& model, const std::optional<BoosterBar>& booster_bar,
                                          bool has_stars);

}  // namespace brolly::match3
