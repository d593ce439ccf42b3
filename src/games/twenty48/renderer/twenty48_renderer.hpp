#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "games/twenty48/renderer/animation_state.hpp"
#include "games/twenty48/renderer/autoplay_panel.hpp"
#include "games/twenty48/renderer/goal_panel.hpp"
#include "games/twenty48/renderer/hint_panel.hpp"
#include "games/twenty48/renderer/puzzle_renderer.hpp"
#include "games/twenty48/renderer/splits_panel.hpp"
#include "games/twenty48/rules/instance_state.hpp"
#include "ui/buttons.hpp"

namespace brolly::twenty48 {

/// The content of the HUD's panel, which is a card beside the board or a strip below it.
using HudPanel = std::variant<GoalPanel, HintPanel, AutoplayPanel, SplitsPanel, PuzzlePanel>;

/// What the HUD shows besides the game state.
struct HudModel {
  LocalisedText subtitle;
  Score best_score = 0;
  /// For a sprint: the clock's reading, and the personal best.
  PlayTime elapsed_time{};
  std::optional<PlayTime> best_time;
  /// A paused sprint hides its tiles.
  bool are_tiles_hidden = false;
  std::vector<ui::Button> buttons;
  HudPanel panel;
};

void draw_game_screen(ui::DrawContext& context, const InstanceState& state, const AnimationState& animation,
                      const HudModel& model);

}  // namespace brolly::twenty48
