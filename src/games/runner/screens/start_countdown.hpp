#pragma once

#include <optional>

#include "core/sound.hpp"
#include "core/time.hpp"
#include "games/runner/rules/state.hpp"
#include "ui/countdown.hpp"

namespace brolly::runner {

/// Blocks a run until the player is ready: it waits for a press, and counts down before a run resumes.
class StartCountdown {
 public:
  /// `state` outlives the countdown.
  StartCountdown(const GameState& state, bool should_wait_for_press);

  [[nodiscard]] bool is_waiting() const { return is_waiting_; }
  [[nodiscard]] bool is_blocking() const { return is_waiting_ || countdown_.is_running(); }
  [[nodiscard]] Duration get_remaining() const { return countdown_.get_remaining(); }

  /// A new run starts immediately, and a restored one after a countdown.
  void end_wait();
  /// Has no effect while waiting, or if the run is over.
  void restart_countdown();
  /// Returns a sound when the displayed number changes or the countdown ends.
  [[nodiscard]] std::optional<Sound> advance(Duration elapsed) { return countdown_.advance(elapsed); }

 private:
  const GameState& state_;
  bool is_waiting_;
  ui::Countdown countdown_;
};

}  // namespace brolly::runner
