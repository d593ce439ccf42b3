#pragma once

#include <vector>

#include "games/api/game_host.hpp"
#include "games/twenty48/renderer/animation_state.hpp"
#include "games/twenty48/rules/event.hpp"
#include "games/twenty48/rules/instance_state.hpp"

namespace brolly::twenty48 {

/// Turns the events of one game into animation, sound and toasts, and decides when its result may appear.
class EventPresenter {
 public:
  /// `state` is the instance's current state. It and both hosts outlive the presenter.
  EventPresenter(const InstanceState& state, games::GameHost& host, const games::GameInstanceHost& instance_host);

  /// With `is_fast_autoplay`, moves have no animation or sound.
  void present_events(const Events& events, bool is_fast_autoplay = false);
  void present_rejected_move(Direction direction);

  void update(Duration elapsed);
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;
  /// Whether the game is over and its last move has been shown.
  [[nodiscard]] bool is_result_due() const;

  [[nodiscard]] AnimationState& get_animation() { return animation_; }
  /// The classic best times for this board size, from before the game was opened.
  [[nodiscard]] const std::vector<Split>& get_best_times() const { return best_times_; }

 private:
  void present_move(const MoveResult& move, bool is_fast_autoplay);
  void present_new_max_tile(Tile tile);
  void on_state_changed(Score points);
  /// Whether this game made `tile` faster than an earlier best time.
  [[nodiscard]] bool is_new_best_time(Tile tile) const;

  const InstanceState& state_;
  games::GameHost& host_;
  const games::GameInstanceHost& instance_host_;
  AnimationState animation_;
  std::vector<Split> best_times_;
  /// The largest tile that the game is known to have had. Making it again after an undo is no event.
  Tile max_tile_;
  /// Lets the last move be seen before the result screen opens.
  Tween result_delay_;
};

}  // namespace brolly::twenty48
