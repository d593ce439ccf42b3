#pragma once

#include "core/tween.hpp"
#include "games/match3/rules/state.hpp"
#include "input/gesture.hpp"

namespace brolly::match3 {

/// Shows the goal card before the first move of a level or a Versus game, until any input dismisses it.
class GoalCardController {
 public:
  explicit GoalCardController(const GameState& state);

  [[nodiscard]] bool is_open() const { return is_open_; }
  /// From 0 to 1.
  [[nodiscard]] float get_visibility() const { return static_cast<float>(visibility_.get_value()); }
  /// Returns whether the card consumed `gesture`, which the board must then ignore.
  bool handle_gesture(const Gesture& gesture);
  void dismiss();

  void advance(Duration elapsed) { visibility_.advance(elapsed); }
  [[nodiscard]] bool is_running() const { return visibility_.is_running(); }

 private:
  bool is_open_;
  TweenedValue visibility_;
};

}  // namespace brolly::match3
