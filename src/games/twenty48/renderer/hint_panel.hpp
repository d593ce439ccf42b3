#pragma once

#include "games/twenty48/ai/game_analysis.hpp"
#include "ui/hud.hpp"

namespace brolly::twenty48 {

struct HintPanel {
  /// Null until the search has finished.
  const EvaluatedMove* best_move = nullptr;
};

/// Shows the best move, its reason and the grade of each move. `bar_scale`, from 0 to 1, multiplies the length of each
/// move's bar.
void draw_hint_panel(ui::DrawContext& context, const ui::HudAreas& areas, const HintPanel& panel, float bar_scale);

}  // namespace brolly::twenty48
