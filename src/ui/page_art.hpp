#pragma once

#include <string_view>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "ui/draw_context.hpp"

// The artwork and accent colours that the menu pages share.
namespace brolly::ui {

inline constexpr Colour kBlue = rgb(0x3573c4);
inline constexpr Colour kViolet = rgb(0x7a58d6);

/// Returns the fill colour of a selected or emphasised element on `theme.surface`.
[[nodiscard]] constexpr Colour get_highlight_colour(const Theme& theme) {
  // Gold mixed into the dark surface would be brown.
  return theme.is_dark ? mix(theme.surface, kViolet, 0.42F) : mix(theme.surface, kGold, 0.32F);
}

/// Fills the canvas with `theme.background`, and draws a low-contrast skyline along its bottom edge.
void draw_page_background(DrawContext& context);

/// Draws the panel of a dialog, which has an outline in the dark theme.
void draw_dialog_panel(DrawContext& context, Rect rect);

/// Draws the icon `name` in white on a rounded square of `colour`, centred in `rect`.
void draw_icon_tile(DrawContext& context, std::string_view name, Rect rect, Colour colour);

/// Draws a panel with a picture and `message`, centred in the `area` of a list that has no items.
void draw_empty_state(DrawContext& context, Rect area, const LocalisedText& message);

}  // namespace brolly::ui
