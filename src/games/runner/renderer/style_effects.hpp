#pragma once

#include <deque>

#include "core/time.hpp"
#include "core/tween.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// The colour of the style score in the HUD and in labels. White text is legible on it.
inline constexpr Colour kStyleColour = rgb(0xc42c82);

/// Shows style as it is earned: a label for each trick, and a ribbon that grows with the multiplier.
class StyleEffects {
 public:
  /// Call this before every tick.
  void record_position(const GameState& state);
  void apply_event(const Event& event);
  void advance(Duration elapsed, const GameState& state);

  /// `foot` is the position of the player on the canvas.
  void draw_ribbon(const SceneContext& scene, Point foot) const;
  void draw_labels(const SceneContext& scene, Point foot, bool has_points) const;

 private:
  struct TrailPoint {
    Length x = 0;
    Length y = 0;
  };
  struct TrickLabel {
    Trick trick = Trick::close_shave;
    int style_points = 0;
    Tween timer;
  };

  /// Both are newest first.
  std::deque<TrailPoint> trail_;
  std::deque<TrickLabel> labels_;
  /// Eases toward the multiplier.
  float displayed_multiplier_ = 1;
};

}  // namespace brolly::runner
