#include "games/runner/screens/start_countdown.hpp"

namespace brolly::runner {

StartCountdown::StartCountdown(const GameState& state, bool should_wait_for_press)
    : state_(state), is_waiting_(should_wait_for_press && !state.is_over()) {
  if (!is_waiting_) {
    end_wait();
  }
}

void StartCountdown::end_wait() {
  is_waiting_ = false;
  if (state_.tick > 0) {
    restart_countdown();
  }
}

void StartCountdown::restart_countdown() {
  if (!is_waiting_ && !state_.is_over()) {
    countdown_.restart();
  }
}

}  // namespace brolly::runner
