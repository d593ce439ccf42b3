#pragma once

#include <algorithm>
#include <chrono>

#include "core/time.hpp"
#include "games/twenty48/rules/action.hpp"
#include "games/twenty48/rules/rules.hpp"

namespace brolly::twenty48 {

/// Accumulates the playing time that the view has not yet submitted as an AdvanceClock action. Outside a sprint it is
/// stopped until the first move after the game opens. It gets no updates during a pause.
class ClockController {
 public:
  /// Outside a sprint, a longer time between two moves counts as this much, because the player has left.
  static constexpr Duration kMaxTimePerMove = 60s;

  void start_clock() { is_running_ = true; }
  void stop_clock() { is_running_ = false; }
  [[nodiscard]] bool is_running(const InstanceState& state) const { return is_running_ && is_clock_running(state); }

  void update(const InstanceState& state, Duration elapsed) {
    if (is_running(state)) {
      pending_time_ =
          std::min(pending_time_ + elapsed, state.game.mode == Mode::sprint ? kMaxPlayTime : kMaxTimePerMove);
    }
  }

  /// Returns the clock's reading, including the pending time. `state` must have a clock.
  [[nodiscard]] PlayTime get_elapsed_time(const InstanceState& state) const {
    return state.clock->elapsed + std::chrono::floor<PlayTime>(pending_time_);
  }

  /// Removes the whole milliseconds from the pending time.
  [[nodiscard]] AdvanceClock take_pending_time() {
    const auto elapsed = std::chrono::floor<PlayTime>(pending_time_);
    pending_time_ -= elapsed;
    return {elapsed};
  }

 private:
  bool is_running_ = false;
  Duration pending_time_{};
};

}  // namespace brolly::twenty48
