#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "input/gesture.hpp"
#include "ui/draw_context.hpp"
#include "ui/focus_manager.hpp"
#include "ui/widgets.hpp"

namespace brolly::ui {

inline constexpr float kButtonHeight = 52;

struct Button {
  LocalisedText label;
  /// A file name in assets/art/icons. If the label does not fit, only the icon is drawn.
  std::string icon;
  std::optional<Command> shortcut;
  std::function<void()> on_activate;
  /// Filled in teal, and has the initial focus in a menu.
  bool is_primary = false;
  bool is_enabled = true;
  /// Auto-repeat of the shortcut key activates it again.
  bool is_repeatable = false;
  /// See Widget::is_in_heading.
  bool is_in_heading = false;
};

/// Returns the height of a button whose label can wrap once: kButtonHeight, or more with larger text.
[[nodiscard]] float get_button_height(const Canvas& canvas);
/// Returns the width at which a button of kButtonHeight shows the whole of `button` on one line.
[[nodiscard]] float measure_button_width(DrawContext& context, const Button& button);

/// Draws `button` with its shortcut key, in its hovered, pressed, focused or disabled state.
void draw_button(DrawContext& context, Rect rect, const Button& button);
void draw_button_row(DrawContext& context, Rect row, std::span<const Button> buttons);
/// Fills `rect` with rows of `column_count` buttons. The last row may have fewer.
void draw_button_grid(DrawContext& context, Rect rect, std::span<const Button> buttons, std::size_t column_count = 2);
[[nodiscard]] float get_button_grid_height(std::size_t button_count, std::size_t column_count = 2,
                                           float row_height = kButtonHeight);

/// Draws a card button with `label` on the left. Returns an area of `value_width` on the right.
Rect draw_labelled_card_button(DrawContext& context, Widget widget, const LocalisedText& label, float value_width);

/// Draws the key for `command` right-aligned in `rect`. Returns its width, or 0 if the current device has no such key.
float draw_key_hint(DrawContext& context, Rect rect, Command command, Colour text_colour);

}  // namespace brolly::ui
