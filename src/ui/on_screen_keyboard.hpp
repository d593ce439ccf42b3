#pragma once

#include <cstddef>

#include "core/geometry.hpp"
#include "ui/draw_context.hpp"
#include "ui/text_field.hpp"

namespace brolly::ui {

/// Edits a TextField by controller. It has Latin, accented and Cyrillic letters, and starts with a capital.
class OnScreenKeyboard {
 public:
  static constexpr float kHeight = 262;

  /// `field` outlives the keyboard.
  explicit OnScreenKeyboard(TextField& field) : field_(field) {}

  /// Adds a widget for each key, and gives the initial focus to the first letter.
  void draw(DrawContext& context, Rect rect);

 private:
  void draw_character_keys(DrawContext& context, Rect rect);
  void draw_command_keys(DrawContext& context, Rect row);

  TextField& field_;
  std::size_t layout_index_ = 0;
  /// Applies to the next character only.
  bool is_shifted_ = true;
};

}  // namespace brolly::ui
