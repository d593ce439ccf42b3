#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "render/canvas.hpp"
#include "render/draw_params.hpp"
#include "ui/draw_context.hpp"
#include "ui/focus_manager.hpp"

namespace brolly::ui {

inline constexpr float kGap = 14;
inline constexpr float kCornerRadius = 18;

/// The content area of a card button, its fill colour and its state.
struct ButtonSurface : Rect {
  Colour colour;
  WidgetState state;
};

/// Adds `widget` to `context.focus`, and draws it as a raised card in its hovered, pressed or focused state.
ButtonSurface draw_card_button(DrawContext& context, Widget widget, Colour colour, float radius = kCornerRadius);
/// For a widget with custom drawing.
void draw_focus_ring(DrawContext& context, Rect rect, float radius);

/// Draws a rounded rectangle in `theme.surface` with a drop shadow.
void draw_panel(DrawContext& context, Rect rect, float radius = kCornerRadius);
/// Calls `draw` clipped to `rect`, then masks the corners with `background`.
void draw_clipped_image(DrawContext& context, Rect rect, Colour background, const std::function<void()>& draw);
void draw_icon(DrawContext& context, std::string_view name, Rect rect, Colour colour, float degrees = 0);
/// Draws `text` on a pill that fits its width, aligned in `row` by `style.align`.
void draw_pill_label(Canvas& canvas, Rect row, const LocalisedText& text, TextStyle style, Colour colour);

void draw_progress_bar(DrawContext& context, Rect rect, float fraction, Colour colour);
/// Draws three stars, of which `earned_count` are filled. Its fractional part animates the next star.
void draw_stars(DrawContext& context, Rect rect, float earned_count);

/// Draws a slider with `step_count` steps, set by dragging or the left and right keys. `on_change` receives a fraction
/// in [0, 1].
void draw_slider(DrawContext& context, Rect rect, float fraction, int step_count,
                 const std::function<void(float)>& on_change);

/// Plots any number of `values`, with a y axis from 0 to their maximum.
void draw_line_chart(DrawContext& context, Rect rect, std::span<const double> values, Colour colour);

}  // namespace brolly::ui
