#pragma once

#include <optional>

#include "core/tween.hpp"
#include "games/match3/renderer/animation_timeline.hpp"
#include "games/match3/renderer/banner.hpp"
#include "games/match3/renderer/hud_model.hpp"
#include "games/match3/renderer/visual_effects.hpp"

namespace brolly::match3 {

/// The swap that a Versus rival is making. It is shown before it is applied.
struct RivalMove {
  /// The ages at which the pointer reaches the first piece, starts to drag it and has faded out.
  static constexpr Duration kPressTime = 600ms;
  static constexpr Duration kSwapTime = 950ms;
  static constexpr Duration kEndTime = 1300ms;

  Swap swap;
  Duration age{};

  [[nodiscard]] bool is_pressing() const { return age >= kPressTime && age < kSwapTime; }
};

/// All that the game screen shows in addition to GameState and the selection. None of it is saved.
struct AnimationState {
  explicit AnimationState(const GameState& state) : timeline(state.board), hud(state) {}

  /// Advances the members that timeline events start.
  void advance_effects(Duration elapsed) {
    effects.advance(elapsed);
    banner.advance(elapsed);
    hud.advance(elapsed);
    surprise.advance(elapsed);
  }
  [[nodiscard]] bool is_running() const {
    return timeline.is_running() || effects.is_running() || banner.is_running() || hud.is_running() ||
           surprise.is_running() || hint_nudge.is_running() || rival_move;
  }

  AnimationTimeline timeline;
  VisualEffects effects;
  Banner banner;
  HudModel hud;
  /// Runs while the animals show FaceExpression::surprised.
  Tween surprise;
  std::optional<Swap> hint;
  Tween hint_nudge;
  std::optional<RivalMove> rival_move;
};

}  // namespace brolly::match3
