#pragma once

#include <vector>

#include "core/tween.hpp"
#include "games/match3/renderer/animation_timeline.hpp"
#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/renderer/goal_renderer.hpp"
#include "ui/particle_system.hpp"

namespace brolly::match3 {

/// The transient effects over the board: blasts, debris, particles, score popups and screen shake.
class VisualEffects {
 public:
  /// If `has_reduced_motion`, only score popups are added.
  void add_event(const TimedEvent& timed_event, bool has_reduced_motion);
  /// Moves the icon of `kind` from cell `from` to its GoalIconRect.
  void add_collect_animation(GoalKind kind, Cell from);
  void advance(Duration elapsed);

  [[nodiscard]] bool is_running() const;
  /// In cells.
  [[nodiscard]] Point get_shake_offset() const;
  void draw(render::Canvas& canvas, const BoardLayout& layout, const std::vector<GoalIconRect>& goal_icons) const;

 private:
  struct EventEffect {
    TimedEvent timed_event;
    Tween lifetime;
  };
  struct ScorePopup {
    PointsScored scored;
    Tween lifetime;
  };
  struct CollectAnimation {
    GoalKind kind = GoalKind::fox;
    Cell from;
    Tween lifetime;
  };

  void add_score_popup(const PointsScored& scored);
  void emit_particles(const CellHit& hit);

  std::vector<EventEffect> event_effects_;
  std::vector<ScorePopup> score_popups_;
  std::vector<CollectAnimation> collect_animations_;
  ui::ParticleSystem particles_;
  Tween shake_;
};

}  // namespace brolly::match3
