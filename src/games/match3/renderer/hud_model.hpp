#pragma once

#include <array>
#include <vector>

#include "core/tween.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// Returns `value` / `total`, clamped to [0, 1].
[[nodiscard]] float compute_fraction(double value, double total);

/// The displayed HUD values. They follow the animation instead of GameState, so they do not reveal a cascade's outcome.
struct HudModel {
  struct Star {
    bool is_earned = false;
    Tween pulse;
  };

  explicit HudModel(const GameState& state);

  /// Returns whether `event` earned a star. `state` already includes `event` and the rest of its action.
  bool apply_event(const Event& event, const GameState& state);
  /// Updates the combo and the fever, which expire without an event.
  void apply_timers(const BlitzTimers& timers);
  void advance(Duration elapsed);
  [[nodiscard]] bool is_running() const;
  [[nodiscard]] bool is_short_of_moves(const GameState& state) const;
  /// Returns 1 during the turn of `player_index` and 0 during the other's, easing between them.
  [[nodiscard]] float get_turn_highlight(int player_index) const;

  /// The value that `score` counts up to.
  Score target_score;
  TweenedValue score;
  int moves_remaining;
  /// Runs after moves were added.
  Tween move_pulse;
  int stage;
  /// Runs while the background changes from `previous_world_index` to the world of `stage`.
  Tween world_transition;
  int previous_world_index = 0;
  std::vector<Goal> goals;
  int max_star_count;
  /// None is earned before all goals are met.
  std::array<Star, kMaxStarCount> stars;
  TweenedValue combo_count;
  /// From 0 to 1.
  TweenedValue fever_intensity;

  VersusState versus;
  std::array<TweenedValue, kVersusPlayerCount> collected_counts;
  /// Eases toward VersusState::current_player_index.
  TweenedValue turn_position;
  bool is_extra_turn = false;
  Tween extra_turn_pulse;

 private:
  void apply_versus_event(const Event& event);
};

}  // namespace brolly::match3
