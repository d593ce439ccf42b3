#pragma once

#include <cstdint>

#include "core/localised_text.hpp"
#include "games/runner/renderer/camera.hpp"
#include "games/runner/rules/state.hpp"
#include "ui/draw_context.hpp"

namespace brolly::runner {

enum class TutorialTopic : std::uint8_t {
  jump,
  hold,
  umbrella,
  updraught,
  crows,
  airship,
  skylight,
  crumbling,
  slope,
  awning,
  cable,
  carriage,
  steam,
  balloon,
  lifting_balloon,
  walkway
};

/// A tip about the hazard between `start_x` and `end_x`.
struct TutorialTip {
  TutorialTopic topic = TutorialTopic::jump;
  Length start_x = 0;
  Length end_x = 0;
  /// The run waits for the press that gets the player past the hazard.
  bool is_waiting_for_press = false;
};

[[nodiscard]] LocalisedText get_tip_text(TutorialTopic topic);

/// Draws `tip` below the player's roof, where it hides no hazard.
void draw_tutorial_prompt(ui::DrawContext& context, const Camera& camera, const GameState& state,
                          const TutorialTip& tip);

}  // namespace brolly::runner
