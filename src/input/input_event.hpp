#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "core/geometry.hpp"
#include "input/gesture.hpp"

// Raw input and window events, independent of SDL. Positions are in window units.
namespace brolly {

/// Decides how a controller's buttons are labelled.
enum class ControllerFamily : std::uint8_t { xbox, playstation, nintendo };

/// A key or a controller button, identified by its SDL name: "Left", "W", "dpup", "a".
struct Key {
  /// The physical key, named as on a US keyboard, so that WASD has the same position in every layout.
  std::string scancode_name;
  /// The key's name in the active keyboard layout.
  std::string keycode_name = scancode_name;
  InputDevice device = InputDevice::keyboard;
  ControllerFamily controller_family{};
  bool operator==(const Key&) const = default;
};

struct KeyDown {
  Key key;
  bool is_repeat = false;
  bool has_shift = false;
  bool has_control = false;
  /// Alt or the GUI (Windows, Command) key.
  bool has_alt = false;
};

/// UTF-8 text from the keyboard or an input method. It arrives only while a text field is open.
struct TextInput {
  std::string text;
};

/// Returns whether `event` is Ctrl+V or Shift+Insert.
[[nodiscard]] inline bool is_paste_shortcut(const KeyDown& event) {
  return !event.is_repeat && !event.has_alt &&
         ((event.has_control && event.key.keycode_name == "V") ||
          (event.has_shift && event.key.keycode_name == "Insert"));
}

struct KeyUp {
  Key key;
};

struct PointerInput {
  enum class Phase : std::uint8_t { down, move, up };
  Phase phase{};
  Point position;
  InputDevice device = InputDevice::mouse;
  /// This press closely follows the previous one, in both time and position.
  bool is_double_click = false;
};

enum class SystemEvent : std::uint8_t {
  focus_gained,
  focus_lost,
  pointer_left,
  redraw,
  textures_lost,
  controller_lost,
  quit
};

using InputEvent = std::variant<KeyDown, KeyUp, TextInput, PointerInput, Scroll, SystemEvent>;

}  // namespace brolly
