#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/direction.hpp"
#include "core/geometry.hpp"
#include "input/gesture.hpp"

namespace brolly::ui {

/// An interactive region of a screen.
struct Widget {
  Rect bounds;
  std::function<void()> on_activate;
  std::optional<Command> shortcut;
  bool is_enabled = true;
  /// Has the focus when the screen opens.
  bool has_initial_focus = false;
  /// Auto-repeat of the shortcut key activates it again.
  bool is_repeatable = false;
  /// The down key skips it, to reach the content below its heading. The other directions reach it.
  bool is_in_heading = false;
  /// Receives -1 or 1 for the left or right key while the widget has the focus.
  std::function<void(int)> on_adjust;
  /// Receives the pointer position from a press on the widget until the release.
  std::function<void(Point)> on_drag;
};

struct WidgetState {
  bool is_hovered = false;
  bool is_pressed = false;
  bool is_focused = false;
};

/// Tracks which of a screen's widgets is hovered, pressed and focused. Widgets are added again in each frame (immediate
/// mode), and identified by their index.
class FocusManager {
 public:
  enum class InputResult : std::uint8_t { ignored, consumed, focus_moved, activated };

  void begin_frame(bool is_menu, InputDevice device);
  WidgetState add_widget(Widget widget);
  /// Sets `has_initial_focus` on the next widget that is added.
  void give_initial_focus_to_next() { is_next_initial_focus_ = true; }
  void end_frame();
  /// Returns the focus to the widget with `has_initial_focus`, for example after a page change.
  void reset_focus() { focused_index_.reset(); }
  [[nodiscard]] bool has_moved_focus() const { return focused_index_.has_value(); }

  /// Whether handle_gesture reads the widgets for `gesture`. The end of a press that missed them all does not.
  [[nodiscard]] bool needs_widgets(const Gesture& gesture) const;
  InputResult handle_gesture(const Gesture& gesture);
  void on_pointer_left() { pointer_position_.reset(); }

 private:
  using OptionalIndex = std::optional<std::size_t>;

  InputResult process_gesture(const Swipe& swipe);
  [[nodiscard]] InputResult process_gesture(const Tap& tap) const;
  InputResult process_gesture(const Press& press);
  InputResult process_gesture(const Release& release);
  InputResult process_gesture(const Hover& hover);
  InputResult process_gesture(const CommandGesture& command_gesture);
  static InputResult process_gesture(const Scroll& scroll);
  InputResult process_gesture(const Cancel& cancel);

  InputResult activate_widget(std::size_t index);
  InputResult cycle_focus(int step);
  [[nodiscard]] InputResult get_drag_result() const;
  [[nodiscard]] OptionalIndex get_focused_index() const;
  [[nodiscard]] OptionalIndex find_widget_at(Point point) const;
  [[nodiscard]] OptionalIndex find_neighbour(Rect from, Direction direction) const;

  std::vector<Widget> widgets_;
  std::optional<Point> pointer_position_;
  OptionalIndex focused_index_;
  OptionalIndex pressed_index_;
  /// The current drag started on a widget, so its gestures are not passed to the screen.
  bool is_drag_captured_ = false;
  bool is_menu_ = true;
  bool is_next_initial_focus_ = false;
  InputDevice device_ = InputDevice::keyboard;
};

}  // namespace brolly::ui
