#pragma once

#include <cstdint>
#include <optional>

#include "core/localised_text.hpp"
#include "core/time.hpp"
#include "games/runner/renderer/hud_model.hpp"
#include "games/runner/renderer/tutorial_prompt.hpp"
#include "games/runner/renderer/visual_effects.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/ghost.hpp"
#include "games/runner/rules/state.hpp"
#include "ui/buttons.hpp"
#include "ui/draw_context.hpp"

namespace brolly::runner {

/// Everything that one frame of the game screen shows.
struct RenderInputs {
  const GameState& state;
  const VisualEffects& effects;
  const HudModel& hud;
  Loadout loadout;
  /// Null if the course has none.
  const Ghost* ghost = nullptr;
  /// Names `ghost` in the HUD.
  LocalisedText rival_name = tr("Ghost");
  /// The position of the flag at the best distance, or 0 for no flag.
  std::int64_t best_flag_metres = 0;
  std::optional<TutorialTip> tip;
  bool is_waiting_for_start = false;
  /// The remaining time, or 0 if there is no countdown.
  Duration countdown{};
  /// Prompts are hidden below another screen.
  bool is_suspended = false;
  LocalisedText subtitle;
  ui::Button pause_button;
};

void draw_game(ui::DrawContext& context, const RenderInputs& inputs);

}  // namespace brolly::runner
