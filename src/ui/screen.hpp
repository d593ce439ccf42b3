#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/time.hpp"
#include "core/tween.hpp"
#include "input/gesture.hpp"
#include "ui/draw_context.hpp"

namespace brolly::ui {

class TextField;

/// The time until a screen next needs `update` and `draw`.
using RedrawDelay = Duration;
inline constexpr RedrawDelay kNextFrame = RedrawDelay::zero();
inline constexpr RedrawDelay kNoRedraw = RedrawDelay::max();

[[nodiscard]] constexpr RedrawDelay redraw_if(bool is_animating) { return is_animating ? kNextFrame : kNoRedraw; }

/// A new animation starts this far in, so that the first frame after an input already shows movement.
inline constexpr Duration kInitialTweenOffset = 12ms;

[[nodiscard]] inline Tween start_tween(Duration duration) {
  Tween tween{duration};
  tween.advance(kInitialTweenOffset);
  return tween;
}

/// An entry of the screen stack. Each iteration of the main loop calls `update`, then `handle_gesture` for each
/// gesture, then `draw`.
class Screen {
 public:
  virtual ~Screen() = default;

  /// Also adds the screen's widgets to `context.focus`. It may be called at any time, and its output may be discarded.
  virtual void draw(DrawContext& context) = 0;
  /// Receives the gestures that no widget consumed.
  virtual void handle_gesture(const Gesture& /*gesture*/) {}
  /// Receives the real time since the previous call, which is long after an idle period. Not called while suspended.
  virtual void update(Duration /*elapsed*/) {}
  [[nodiscard]] virtual RedrawDelay get_redraw_delay() const { return kNoRedraw; }

  /// In a menu, direction keys move the focus and Enter or Space activates. Otherwise they go to `handle_gesture`.
  [[nodiscard]] virtual bool is_menu() const { return true; }
  /// An overlay is drawn over the screen below it.
  [[nodiscard]] virtual bool is_overlay() const { return false; }
  [[nodiscard]] virtual bool should_dim_below() const { return is_overlay(); }
  /// Whether the screen below this overlay still receives `update`.
  [[nodiscard]] virtual bool should_update_below() const { return false; }
  /// Neither the screen nor its widgets receive a gesture for which this is true.
  [[nodiscard]] virtual bool is_gesture_blocked(const Gesture& /*gesture*/) const { return false; }
  /// If not null, typed and pasted text goes to this field, and letter keys are not commands.
  [[nodiscard]] virtual TextField* get_text_field() { return nullptr; }

  /// Called when another screen is pushed over this one, and when this one is the top screen again.
  virtual void on_suspend() {}
  virtual void on_resume() {}

  enum class Interruption : std::uint8_t { focus_lost, stalled, dialog_opening, controller_lost, quitting };
  virtual void on_interrupt(Interruption /*reason*/) {}
};

}  // namespace brolly::ui
