#pragma once

#include <algorithm>
#include <optional>
#include <variant>

#include "input/gesture.hpp"

// The gestures that turn a page. A step is -1 for the previous page and 1 for the next.
namespace brolly::ui {

/// One turn of the mouse wheel is one page, however many notches it has.
[[nodiscard]] inline std::optional<int> find_scroll_step(const Gesture& gesture) {
  const auto* scroll = std::get_if<Scroll>(&gesture);
  return scroll != nullptr ? std::optional{std::clamp(scroll->notch_count, -1, 1)} : std::nullopt;
}

/// The undo key turns back, and the redo key forward.
[[nodiscard]] inline std::optional<int> find_page_key_step(const Gesture& gesture) {
  if (is_command_gesture(gesture, Command::undo)) {
    return -1;
  }
  return is_command_gesture(gesture, Command::redo) ? std::optional{1} : std::nullopt;
}

}  // namespace brolly::ui
