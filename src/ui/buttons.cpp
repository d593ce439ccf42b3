#include "ui/buttons.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>
#include <vector>

namespace brolly::ui {
namespace {

constexpr float kButtonRadius = 14;
constexpr float kIconSize = 22;
constexpr float kContentGap = 9;
constexpr float kNarrowButtonGap = 9;
constexpr float kMinButtonPadding = 7;
constexpr float kMaxButtonPadding = 16;
constexpr TextStyle kKeyHintStyle{.size = 14, .align = TextAlign::centre};

float measure_key_hint_width(DrawContext& context, std::optional<Command> command) {
  const LocalisedText key = command ? context.get_key_label(*command) : LocalisedText{};
  return key.empty() ? 0 : std::max(28.0F, context.canvas.measure_text_width(key, kKeyHintStyle) + 14);
}

/// The parts of a button that are drawn.
struct ButtonContentFlags {
  bool has_icon = false;
  bool has_label = false;
  bool has_key_hint = false;

  /// Removes the parts that `button` lacks. A button that has only an icon or only a label always shows it.
  [[nodiscard]] ButtonContentFlags adapt_to(const Button& button) const {
    return {!button.icon.empty() && (has_icon || button.label.empty()),
            !button.label.empty() && (has_label || button.icon.empty()), has_key_hint};
  }
};

/// The widths of a button's texts on one line. They are measured once a frame.
struct ButtonMetrics {
  float label_width = 0;
  float key_width = 0;
};

TextStyle make_label_style(float button_height) { return {.size = button_height < 48 ? 17.0F : 19.0F}; }

ButtonMetrics measure_button(DrawContext& context, const Button& button, float height) {
  return {context.canvas.measure_text_width(button.label, make_label_style(height)),
          measure_key_hint_width(context, button.shortcut)};
}

/// Returns the width that the icon and the key take from a label, with their gaps.
float get_decoration_width(ButtonMetrics metrics, ButtonContentFlags content) {
  return (content.has_icon ? kIconSize + kContentGap : 0) +
         (content.has_key_hint && metrics.key_width > 0 ? metrics.key_width + kContentGap : 0);
}

/// Returns the fullest content that fits in `size` for all of `buttons`, so that they look consistent. A label wraps or
/// shrinks only after the icon and the key are gone.
ButtonContentFlags choose_content(Canvas& canvas, Size size, std::span<const Button> buttons,
                                  std::span<const ButtonMetrics> metrics) {
  struct Candidate {
    ButtonContentFlags content;
    bool can_wrap = false;
  };
  constexpr float kMinWrappedLabelScale = 0.85F;
  const float min_label_scale = canvas.has_larger_text() ? 1 : 0.93F;
  for (const Candidate& candidate :
       {Candidate{{true, true, true}}, Candidate{{false, true, true}}, Candidate{{true, true, false}},
        Candidate{{false, true, false}, true}, Candidate{{true, false, true}}}) {
    const auto can_fit = [&](const auto& measured_button) {
      const auto& [button, button_metrics] = measured_button;
      const ButtonContentFlags content = candidate.content.adapt_to(button);
      const float available_width = size.width - get_decoration_width(button_metrics, content);
      if (!content.has_label) {
        return available_width >= -kContentGap;
      }
      return button_metrics.label_width * min_label_scale <= available_width ||
             (candidate.can_wrap && canvas.measure_text_fit(button.label, {available_width, size.height},
                                                            make_label_style(size.height)) >= kMinWrappedLabelScale);
    };
    if (std::ranges::all_of(std::views::zip(buttons, metrics), can_fit)) {
      return candidate.content;
    }
  }
  return {.has_icon = true};
}

/// What all buttons of a grid share.
struct ButtonLayout {
  ButtonContentFlags content;
  /// Left if any button has an icon or a key.
  TextAlign label_align = TextAlign::centre;
  /// On the left and the right: as much as every label leaves room for, up to kMaxButtonPadding.
  float padding = kMaxButtonPadding;
  /// A label that wraps leaves no room for a key on the corner.
  bool has_wrapped_label = false;
};

ButtonLayout choose_layout(DrawContext& context, Rect rect, std::span<const Button> buttons,
                           std::span<const ButtonMetrics> metrics) {
  // A square button shows only its icon, however short its label is.
  const bool is_square = rect.width <= rect.height * 1.2F;
  const float min_padding = context.canvas.has_larger_text()
                                ? kMinButtonPadding
                                : std::clamp(rect.width * 0.07F, kMinButtonPadding, kMaxButtonPadding);
  const Size content_size{rect.width - 2 * min_padding, rect.height};

  ButtonLayout layout{is_square ? ButtonContentFlags{.has_icon = true}
                                : choose_content(context.canvas, content_size, buttons, metrics)};
  for (const auto [button, button_metrics] : std::views::zip(buttons, metrics)) {
    const ButtonContentFlags content = layout.content.adapt_to(button);
    const float decoration_width = get_decoration_width(button_metrics, content);
    const float content_width = decoration_width + (content.has_label ? button_metrics.label_width : 0);
    layout.padding = std::clamp((rect.width - content_width) / 2 - 2, min_padding, layout.padding);
    layout.has_wrapped_label |= content_width * 0.92F > content_size.width;
    if (decoration_width > 0) {
      layout.label_align = TextAlign::left;
    }
    if (!is_square && !content.has_label && !button.label.empty()) {
      context.canvas.record_omitted_label(button.label);
    }
  }
  return layout;
}

/// Draws the key for `command` on the top right corner of a button that has no room for it beside its label.
void draw_corner_key_hint(DrawContext& context, Rect surface, Command command) {
  const LocalisedText key = context.get_key_label(command);
  if (key.empty()) {
    return;
  }
  const TextStyle style{.size = kKeyHintStyle.size, .colour = context.theme.text, .align = TextAlign::centre};
  const float height = 19 * context.canvas.get_text_scale();
  const float width = std::max(height + 3, context.canvas.measure_text_width(key, style) + 10);
  const Rect key_rect{surface.get_right() + 2 - width, surface.y + 11 - height, width, height};
  const float radius = context.device == InputDevice::controller ? height / 2 : 6;
  context.canvas.fill_rounded_rect(key_rect, radius, mix(context.theme.inset_surface, context.theme.text, 0.08F));
  context.canvas.draw_text(key, key_rect, style);
}

void draw_button_content(DrawContext& context, const Rect& surface, const Button& button, const ButtonLayout& layout,
                         Colour text_colour) {
  const ButtonContentFlags content = layout.content.adapt_to(button);
  Rect available_area = surface.inset(layout.padding, 0);
  if (content.has_key_hint && button.shortcut) {
    const float key_width = draw_key_hint(context, available_area, *button.shortcut, text_colour);
    available_area.cut_right(key_width, key_width > 0 ? kContentGap : 0);
  } else if (content.has_label && button.shortcut && !layout.has_wrapped_label) {
    draw_corner_key_hint(context, surface, *button.shortcut);
  }
  if (content.has_icon) {
    const Rect icon_area = content.has_label ? available_area.cut_left(kIconSize, kContentGap) : available_area;
    draw_icon(context, button.icon, Rect::from_centre(icon_area.get_centre(), kIconSize, kIconSize), text_colour);
  }
  if (content.has_label) {
    TextStyle style = make_label_style(surface.height);
    style.colour = text_colour;
    style.align = layout.label_align;
    context.canvas.draw_text(button.label, available_area, style);
  }
}

/// Returns the bounds of buttons with `metrics` in rows of `column_count` in `rect`, each as wide as its label needs
/// plus an equal share of the rest of its row. Returns nothing if a row is too narrow for that.
std::vector<Rect> fit_bounds_to_labels(Rect rect, std::span<const ButtonMetrics> metrics, std::size_t column_count) {
  const auto rows = metrics | std::views::chunk(column_count);
  const auto get_min_width = [](ButtonMetrics button_metrics) {
    return std::max(kIconSize, button_metrics.label_width) + 2 * kMinButtonPadding;
  };
  std::vector<Rect> bounds;
  for (int row_index = 0; const auto& row_metrics : rows) {
    Rect row = rect.get_row(row_index++, static_cast<int>(rows.size()), kGap);
    const float used_width =
        std::ranges::fold_left(row_metrics | std::views::transform(get_min_width), 0.0F, std::plus{});
    const float share =
        (row.width + kNarrowButtonGap - used_width) / static_cast<float>(row_metrics.size()) - kNarrowButtonGap;
    if (share < 0) {
      return {};
    }
    for (const ButtonMetrics button_metrics : row_metrics) {
      bounds.push_back(row.cut_left(get_min_width(button_metrics) + share, kNarrowButtonGap));
    }
  }
  return bounds;
}

void draw_styled_button(DrawContext& context, Rect rect, const Button& button, const ButtonLayout& layout) {
  const Colour base_colour =
      context.is_on_surface ? mix(context.theme.surface, context.theme.inset_surface, 0.6F) : context.theme.surface;
  const bool is_filled = button.is_primary && button.is_enabled;
  const ButtonSurface surface = draw_card_button(
      context,
      {.bounds = rect,
       .on_activate = button.on_activate,
       .shortcut = button.shortcut,
       .is_enabled = button.is_enabled,
       .has_initial_focus = is_filled,
       .is_repeatable = button.is_repeatable,
       .is_in_heading = button.is_in_heading},
      is_filled ? kTeal : mix(base_colour, context.theme.background, button.is_enabled ? 0 : 0.4F), kButtonRadius);
  const auto opacity_scope = context.canvas.push_opacity(button.is_enabled ? 1 : 0.38F);
  draw_button_content(context, surface, button, layout, is_filled ? kWhite : context.theme.text);
}

}  // namespace

Rect draw_labelled_card_button(DrawContext& context, Widget widget, const LocalisedText& label, float value_width) {
  Rect content_area = draw_card_button(context, std::move(widget), context.theme.surface, kButtonRadius).inset(18, 0);
  const Rect value_area = content_area.cut_right(value_width, 6);
  context.canvas.draw_text(label, content_area, {.size = 19, .colour = context.theme.text});
  return value_area;
}

float get_button_height(const Canvas& canvas) { return canvas.has_larger_text() ? 62 : kButtonHeight; }

float measure_button_width(DrawContext& context, const Button& button) {
  const ButtonMetrics metrics = measure_button(context, button, kButtonHeight);
  return metrics.label_width + get_decoration_width(metrics, ButtonContentFlags{true, true, true}.adapt_to(button)) +
         2 * kMaxButtonPadding;
}

void draw_button(DrawContext& context, Rect rect, const Button& button) {
  draw_button_row(context, rect, {&button, 1});
}

void draw_button_row(DrawContext& context, Rect row, std::span<const Button> buttons) {
  draw_button_grid(context, row, buttons, std::max<std::size_t>(1, buttons.size()));
}

void draw_button_grid(DrawContext& context, Rect rect, std::span<const Button> buttons, std::size_t column_count) {
  const auto button_count = static_cast<int>(buttons.size());
  const auto row_length = static_cast<int>(column_count);
  const auto get_button_rect = [&](int index) {
    const int row = index / row_length;
    return rect.get_row(row, (button_count + row_length - 1) / row_length, kGap)
        .get_column(index % row_length, std::min(row_length, button_count - row * row_length),
                    row_length > 3 ? kNarrowButtonGap : kGap);
  };
  if (buttons.empty()) {
    return;
  }
  const Rect first_rect = get_button_rect(0);
  const std::vector<ButtonMetrics> metrics{std::from_range, buttons | std::views::transform([&](const Button& button) {
                                                              return measure_button(context, button, first_rect.height);
                                                            })};
  // A label that is too long for equal columns takes width from its neighbours.
  const float min_label_scale = context.canvas.has_larger_text() ? 1 : 0.85F;
  const float max_label_width = std::ranges::max(metrics, {}, &ButtonMetrics::label_width).label_width;
  const std::vector<Rect> fitted_bounds = max_label_width * min_label_scale + 2 * kMinButtonPadding > first_rect.width
                                              ? fit_bounds_to_labels(rect, metrics, column_count)
                                              : std::vector<Rect>{};
  const ButtonLayout layout = fitted_bounds.empty()
                                  ? choose_layout(context, first_rect, buttons, metrics)
                                  : ButtonLayout{.content = {.has_label = true}, .padding = kMinButtonPadding - 1};
  for (int index = 0; index < button_count; ++index) {
    draw_styled_button(context, fitted_bounds.empty() ? get_button_rect(index) : fitted_bounds[index], buttons[index],
                       layout);
  }
}

float get_button_grid_height(std::size_t button_count, std::size_t column_count, float row_height) {
  const std::size_t row_count = (button_count + column_count - 1) / column_count;
  return static_cast<float>(row_count) * (row_height + kGap) - kGap;
}

float draw_key_hint(DrawContext& context, Rect rect, Command command, Colour text_colour) {
  const float width = measure_key_hint_width(context, command);
  if (width > 0) {
    const Rect key_rect = rect.cut_right(width).clamp_size(width, 28);
    context.canvas.fill_rounded_rect(key_rect, context.device == InputDevice::controller ? 14 : 8,
                                     text_colour.scale_alpha(0.13F));
    TextStyle style = kKeyHintStyle;
    style.colour = text_colour;
    context.canvas.draw_text(context.get_key_label(command), key_rect, style);
  }
  return width;
}

}  // namespace brolly::ui
