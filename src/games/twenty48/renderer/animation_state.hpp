#pragma once

#include <algorithm>

#include "core/game_status.hpp"
#include "core/tween.hpp"
#include "games/twenty48/renderer/board_animation.hpp"
#include "games/twenty48/renderer/win_effects.hpp"
#include "ui/preferences.hpp"
#include "ui/screen.hpp"

namespace brolly::twenty48 {

/// The view-only state of the game screen. It never affects the rules.
struct AnimationState {
  BoardAnimation board;
  WinEffects win_effects;
  TweenedValue displayed_score;
  Score last_move_points = 0;
  Tween hint_bar_tween;
  /// 0 during play, and 1 once the HUD has faded and the board is beside the result card.
  TweenedValue result_transition;

  /// The win effects run in real time, so that the banner stays readable at any animation speed.
  void advance(Duration elapsed, const ui::Preferences& preferences) {
    const Duration scaled_elapsed = preferences.scale_animation_time(elapsed);
    board.advance(scaled_elapsed);
    displayed_score.advance(scaled_elapsed);
    hint_bar_tween.advance(scaled_elapsed);
    result_transition.advance(elapsed);
    win_effects.advance(elapsed);
  }

  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const {
    return std::min(ui::redraw_if(board.is_running() || displayed_score.is_running() || hint_bar_tween.is_running() ||
                                  result_transition.is_running()),
                    win_effects.get_redraw_delay());
  }
};

}  // namespace brolly::twenty48
