#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "core/direction.hpp"
#include "core/geometry.hpp"

// Device-independent input. Positions are in canvas units.
namespace brolly {

/// What a key or a controller button is bound to. The first four have the same order as Direction.
enum class Command : std::uint8_t {
  left,
  right,
  up,
  down,
  primary_action,  // Space, controller A
  pause,           // P, Start
  restart,         // R, Back
  undo,            // U, left shoulder
  redo,            // Y, right shoulder
  hint,            // H, X
  autoplay,        // T, Y
  new_game,        // N
  help,            // F1
  daily,           // C
  records,         // B
  settings,        // O
  mute,
  fullscreen,
  confirm,  // Enter
  back,     // Esc, controller B
  next,     // Tab
  previous,
  quit,
  unbound,  // any key without a binding
};

/// A direction key, or a pointer drag from `start_position`.
struct Swipe {
  Direction direction{};
  std::optional<Point> start_position;
  bool is_repeat = false;
  bool operator==(const Swipe&) const = default;
};

struct Tap {
  Point position;
  bool operator==(const Tap&) const = default;
};

/// The pointer, or a key bound to `primary_action` or `up`, was pressed. It precedes the event's other gestures.
struct Press {
  std::optional<Point> position;
  bool operator==(const Press&) const = default;
};

/// The last held key or pointer that caused a Press was released.
struct Release {
  std::optional<Point> position;
  bool operator==(const Release&) const = default;
};

/// The pointer moved.
struct Hover {
  Point position;
  bool operator==(const Hover&) const = default;
};

/// A key press for any command other than a direction.
struct CommandGesture {
  Command command{};
  bool is_repeat = false;
  bool operator==(const CommandGesture&) const = default;
};

/// Mouse wheel movement. A positive `notch_count` scrolls down.
struct Scroll {
  int notch_count = 0;
  bool operator==(const Scroll&) const = default;
};

/// Ends a Press without a Release, because the window lost focus or the screen changed.
struct Cancel {
  bool operator==(const Cancel&) const = default;
};

using Gesture = std::variant<Swipe, Tap, Press, Release, Hover, CommandGesture, Scroll, Cancel>;

/// Returns whether `gesture` is a key press for `command`, excluding auto-repeat.
[[nodiscard]] inline bool is_command_gesture(const Gesture& gesture, Command command) {
  return gesture == Gesture{CommandGesture{command}};
}

enum class InputDevice : std::uint8_t { keyboard, mouse, touch, controller };

[[nodiscard]] constexpr bool is_pointer(InputDevice device) {
  return device == InputDevice::mouse || device == InputDevice::touch;
}

}  // namespace brolly
