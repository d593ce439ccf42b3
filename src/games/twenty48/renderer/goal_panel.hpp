#pragma once

#include <optional>
#include <vector>

#include "games/twenty48/rules/state.hpp"
#include "ui/hud.hpp"

namespace brolly::twenty48 {

struct PanelFigure {
  LocalisedText label;
  LocalisedText value;
  /// Shows the value in the positive colour.
  bool is_achieved = false;
};

/// Shows the next target tile and the progress toward it. Before the first move, it shows how to slide.
struct GoalPanel {
  std::optional<ui::Button> review_button;
  /// At most three, side by side.
  std::vector<PanelFigure> figures;
  /// One line below the figures, where there is room.
  LocalisedText note;
};

/// Returns the winning tile, or twice the largest tile once the game is won.
[[nodiscard]] Tile get_target_tile(const GameState& state);

/// Returns the fraction of the merge points in `target_tile` that the tiles of `board` already hold. It is below 1
/// until the tile is made.
[[nodiscard]] float compute_target_progress(const Board& board, Tile target_tile);

void draw_goal_panel(ui::DrawContext& context, const ui::HudAreas& areas, const GoalPanel& panel,
                     const GameState& state);

}  // namespace brolly::twenty48
