#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "core/tween.hpp"

namespace brolly::ui {
namespace {

constexpr float kShadowOffset = 4;

/// Draws only the part of the shadow below `surface`, so that it does not show through a translucent card.
void draw_shadow(DrawContext& context, Rect surface, float radius, float offset) {
  const auto clip_scope =
      context.canvas.push_clip({surface.x, surface.get_bottom() - radius, surface.width, radius + offset});
  context.canvas.fill_rounded_rect(surface.translate_by({0, offset}), radius, context.theme.shadow);
}

/// Tints a light `colour` with gold, and lightens a dark one, which gold would turn brown.
Colour get_hover_colour(Colour colour) {
  return colour.red > 200 ? mix(colour, kGold, 0.16F) : mix(colour, kWhite, 0.12F);
}

}  // namespace

void draw_focus_ring(DrawContext& context, Rect rect, float radius) {
  context.canvas.stroke_rounded_rect(rect.inset(-6), radius + 6, 4, kCoral);
}

void draw_panel(DrawContext& context, Rect rect, float radius) {
  draw_shadow(context, rect, radius, kShadowOffset);
  context.canvas.fill_rounded_rect(rect, radius, context.theme.surface);
}

ButtonSurface draw_card_button(DrawContext& context, Widget widget, Colour colour, float radius) {
  const Rect rect = widget.bounds;
  const bool is_enabled = widget.is_enabled;
  const WidgetState state = context.focus.add_widget(std::move(widget));
  const float y_offset = state.is_pressed ? 3.0F : -2.0F * static_cast<float>(state.is_hovered);
  const Rect surface = rect.translate_by({0, context.canvas.snap_to_pixel(y_offset)});
  if (is_enabled) {
    draw_shadow(context, surface, radius, kShadowOffset - y_offset);
  }
  const Colour released_colour = state.is_hovered ? get_hover_colour(colour) : colour;
  const Colour fill_colour = state.is_pressed ? mix(colour, kNavy, 0.14F) : released_colour;
  context.canvas.fill_rounded_rect(surface, radius, fill_colour);
  if (state.is_focused) {
    draw_focus_ring(context, {rect.x, rect.y, rect.width, rect.height + 2}, radius);
  }
  return {surface, fill_colour, state};
}

void draw_clipped_image(DrawContext& context, Rect rect, Colour background, const std::function<void()>& draw) {
  const auto clip_scope = context.canvas.push_clip(rect);
  draw();
  context.canvas.mask_corners(rect, 14, background);
}

void draw_icon(DrawContext& context, std::string_view name, Rect rect, Colour colour, float degrees) {
  context.canvas.draw_svg(std::format("icons/{}", name), rect, {.degrees = degrees, .tint = colour});
}

void draw_pill_label(Canvas& canvas, Rect row, const LocalisedText& text, TextStyle style, Colour colour) {
  constexpr float kMaxPillRadius = 26;
  const float radius = std::min(row.height / 2, kMaxPillRadius);
  const float line_width = canvas.measure_text_width(text, style) + 2 * radius;
  // Larger text wraps instead of shrinking, and the pill grows around the centre of `row`.
  const float height =
      canvas.has_larger_text() && line_width > row.width + 4
          ? std::max(row.height, canvas.measure_text_height(text, row.width - 2 * radius + 4, style) + 4)
          : row.height;
  Rect rect = Rect::from_centre(row.get_centre(), std::min(line_width, row.width), height);
  if (style.align == TextAlign::left) {
    rect.x = row.x;
  }
  style.align = TextAlign::centre;
  canvas.fill_rounded_rect(rect, radius, colour);
  canvas.draw_text(text, rect.inset(radius - 2, 0), style);
}

void draw_progress_bar(DrawContext& context, Rect rect, float fraction, Colour colour) {
  context.canvas.fill_rounded_rect(rect, rect.height / 2, context.theme.inset_surface);
  if (fraction > 0) {
    rect.width = std::max(rect.height, rect.width * std::min(fraction, 1.0F));
    context.canvas.fill_rounded_rect(rect, rect.height / 2, colour);
  }
}

void draw_stars(DrawContext& context, Rect rect, float earned_count) {
  const Rect row = rect.fit_aspect(3.2F);
  for (int index = 0; index < 3; ++index) {
    const Rect star_rect = row.get_column(index, 3, row.height / 10);
    const float progress = std::clamp(earned_count - static_cast<float>(index), 0.0F, 1.0F);
    const float scale = progress < 1 ? ease::out_back(progress) : 1;
    if (progress < 1) {
      draw_icon(context, "star", star_rect, context.theme.inset_surface);
    }
    context.canvas.draw_svg("icons/star", star_rect, {.scale = {scale, scale}, .tint = kGold});
  }
}

void draw_slider(DrawContext& context, Rect rect, float fraction, int step_count,
                 const std::function<void(float)>& on_change) {
  constexpr float kKnobRadius = 12;
  const Rect track = rect.inset(kKnobRadius, 0).clamp_size(rect.width, 8);
  const auto snap_to_step = [on_change, last_step = static_cast<float>(std::max(1, step_count))](float target_fraction,
                                                                                                 int step_offset) {
    on_change(std::clamp(std::round(target_fraction * last_step) + static_cast<float>(step_offset), 0.0F, last_step) /
              last_step);
  };
  const WidgetState state = context.focus.add_widget(
      {.bounds = rect,
       .on_adjust = [=](int step) { snap_to_step(fraction, step); },
       .on_drag = [=](Point position) { snap_to_step((position.x - track.x) / track.width, 0); }});
  draw_progress_bar(context, track, fraction, context.theme.positive);
  const Point knob_centre = track.get_point_at(fraction, 0.5F);
  context.canvas.fill_circle(knob_centre, state.is_hovered || state.is_pressed ? kKnobRadius + 2 : kKnobRadius,
                             context.theme.positive);
  context.canvas.fill_circle(knob_centre, state.is_pressed ? 3 : 5, context.theme.surface);
  if (state.is_focused) {
    draw_focus_ring(context, rect, 10);
  }
}

}  // namespace brolly::ui
