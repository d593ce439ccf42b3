#pragma once

#include <optional>

#include "core/geometry.hpp"
#include "core/sound.hpp"
#include "core/time.hpp"
#include "ui/draw_context.hpp"

namespace brolly::ui {

/// The time for which each number of a Countdown is shown.
inline constexpr Duration kCountdownStep = 500ms;
inline constexpr Duration kCountdownDuration = 3 * kCountdownStep;

/// Counts 3, 2, 1 before a game's clock runs. A default-constructed Countdown is finished.
class Countdown {
 public:
  void restart() { remaining_ = kCountdownDuration; }
  /// Returns a sound when the displayed number changes or the countdown ends.
  [[nodiscard]] std::optional<Sound> advance(Duration elapsed);
  [[nodiscard]] bool is_running() const { return remaining_ > 0us; }
  [[nodiscard]] Duration get_remaining() const { return remaining_; }

 private:
  Duration remaining_{};
};

/// Draws the current number on a disc at `centre`. `remaining` is positive.
void draw_countdown(DrawContext& context, Point centre, Duration remaining);

}  // namespace brolly::ui
