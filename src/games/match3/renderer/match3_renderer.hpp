#pragma once

#include <optional>
#include <vector>

#include "games/match3/renderer/animation_state.hpp"
#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/renderer/booster_bar.hpp"
#include "games/match3/renderer/goal_card.hpp"
#include "games/match3/rules/state.hpp"
#include "ui/buttons.hpp"

namespace brolly::match3 {

struct SelectionState {
  /// The keyboard and controller cursor, in cells.
  Point cursor_position;
  std::optional<Cell> hovered_cell;
  std::optional<SpriteId> selected_sprite;
  /// From 0 to 1 after `selected_sprite` changes.
  float selection_progress = 1;
};

/// The parts of the game screen that come from input and from the app.
struct ViewState {
  SelectionState selection;
  LocalisedText subtitle;
  Score best_score = 0;
  std::vector<ui::Button> buttons;
  /// Empty in a mode without boosters.
  std::optional<BoosterBar> booster_bar;
  GoalCard goal_card;
  /// The remaining time, or 0 if there is no countdown.
  Duration countdown{};
  bool is_board_hidden = false;
  /// False if the game does not count, so that its result shows no stars.
  bool has_stars = true;
  /// False while a Versus player has to wait.
  bool is_players_turn = true;
};

/// Draws the whole game screen. Returns the board's layout, for hit testing.
BoardLayout draw_game(ui::DrawContext& context, const GameState& state, const AnimationState& animation,
                      const ViewState& view);

}  // namespace brolly::match3
