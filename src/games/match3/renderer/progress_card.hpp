#pragma once

#include "games/match3/renderer/hud_model.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

/// The preferred height of the card in a sidebar.
inline constexpr float kProgressCardHeight = 124;

/// Draws the stage of Endless, the combo of Blitz or the moves of the daily. If `rect` is a strip, `instructions`
/// replace the card's own explanation unless they are empty.
void draw_progress_card(ui::DrawContext& context, Rect rect, const GameState& state, const HudModel& model,
                        const LocalisedText& instructions);

}  // namespace brolly::match3
