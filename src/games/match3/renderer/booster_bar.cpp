#include "games/match3/renderer/booster_bar.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/tween.hpp"
#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/panel_text.hpp"
#include "ui/buttons.hpp"

namespace brolly::match3 {
namespace {

void draw_stock_badge(ui::DrawContext& context, Point centre, const BoosterBar::Slot& slot) {
  constexpr int kMaxDisplayedCount = 99;
  const float scale = context.canvas.get_text_scale();
  context.canvas.fill_circle(centre, 13 * scale, context.theme.surface);
  context.canvas.fill_circle(centre, 11 * scale, slot.stock_count > 0 ? ui::kTeal : ui::kLightTheme.muted_text);
  context.canvas.draw_text(
      std::min(slot.stock_count, kMaxDisplayedCount), Rect::from_centre(centre, 20 * scale, 20),
      {.size = 15, .colour = kWhite, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre});
}

void draw_booster_button(ui::DrawContext& context, Rect rect, const BoosterBar& bar, Booster booster) {
  const BoosterBar::Slot& slot = bar.slots.at(std::to_underlying(booster));
  const bool is_selected = bar.selected_booster == booster;
  const ui::ButtonSurface surface = ui::draw_card_button(
      context,
      {.bounds = rect,
       .on_activate = std::bind_front(bar.on_select, is_selected ? std::nullopt : std::optional{booster}),
       .is_enabled = slot.is_enabled},
      is_selected ? ui::kGold : context.theme.surface, 14);
  if (is_selected) {
    ui::draw_focus_ring(context, rect.inset(2), 12);
  }
  const bool is_pulsing = slot.pulse_progress < 1 && !context.preferences.has_reduced_motion;
  const float scale = is_pulsing ? 1 + 0.6F * ease::pulse(slot.pulse_progress) : 1;
  context.canvas.draw_svg(get_booster_svg_name(booster), surface.inset(6),
                          {.opacity = slot.is_enabled ? 1 : 0.35F, .scale = {scale, scale}});
  draw_stock_badge(context, surface.get_point_at(1, 1) - Point{8, 6}, slot);
}

/// Draws the key that steps through the boosters on a tab at `centre`.
void draw_booster_key(ui::DrawContext& context, Point centre) {
  const LocalisedText key = context.get_key_label(get_booster_command(context.device));
  if (!key.empty()) {
    ui::draw_pill_label(context.canvas, Rect::from_centre(centre, 60 * context.canvas.get_text_scale(), 20), key,
                        {.size = 13, .colour = kWhite, .align = ui::TextAlign::centre}, ui::kLightTheme.muted_text);
  }
}

LocalisedText get_booster_instructions(Booster booster) {
  switch (booster) {
    case Booster::net: return tr("Choose an animal, a crate or a vine to remove.");
    case Booster::free_swap: return tr("Swap any two neighbours. They need not match.");
    case Booster::shuffle: return tr("Mix up all the animals.");
    case Booster::extra_moves: break;
  }
  return tr("Add five moves to this game.");
}

}  // namespace

void draw_booster_bar(ui::DrawContext& context, Rect rect, const BoosterBar& bar) {
  constexpr float kSlotGap = 8;
  constexpr float kMaxSlotSize = 58;
  constexpr int kSlotCount = kBoosters.size();
  constexpr float kMaxLength = kSlotCount * (kMaxSlotSize + kSlotGap) - kSlotGap;
  const bool is_vertical = rect.height > rect.width;
  rect.cut_top(kBoosterBarThickness - kMaxSlotSize);
  rect = is_vertical ? rect.clamp_size(kMaxSlotSize, kMaxLength) : rect.clamp_size(kMaxLength, kMaxSlotSize);
  for (int index = 0; index < kSlotCount; ++index) {
    const Rect slot_rect =
        is_vertical ? rect.get_row(index, kSlotCount, kSlotGap) : rect.get_column(index, kSlotCount, kSlotGap);
    draw_booster_button(context, slot_rect, bar, kBoosters.at(index));
  }
  draw_booster_key(context, rect.get_point_at(0.5F, 0) - Point{0, is_vertical ? 14.0F : 5.0F});
}

void draw_booster_prompt(ui::DrawContext& context, Rect rect, const BoosterBar& bar) {
  const Booster booster = bar.selected_booster.value();
  const bool is_strip = rect.width > 3 * rect.height;
  ui::draw_panel(context, rect);
  context.canvas.stroke_rounded_rect(rect, ui::kCornerRadius, 3, ui::kGold);
  std::vector<ui::Button> buttons{
      {.label = tr("Cancel"), .shortcut = Command::back, .on_activate = std::bind_front(bar.on_select, std::nullopt)}};
  if (bar.on_confirm) {
    buttons.push_back(
        {.label = tr("Use"), .shortcut = Command::confirm, .on_activate = bar.on_confirm, .is_primary = true});
  }
  Rect content = is_strip ? rect.inset(14, context.canvas.has_larger_text() ? 4 : 7)
                          : rect.inset(14, 12 / context.canvas.get_text_scale());
  ui::DrawContext surface_context = context;
  surface_context.is_on_surface = true;
  Rect button_row =
      is_strip ? content.cut_right(bar.on_confirm ? 250 : 130 * context.canvas.get_text_scale(), 8).clamp_size(250, 44)
               : content.cut_bottom(38, context.canvas.has_larger_text() ? 14 : 6);
  if (bar.on_confirm) {
    const auto measure_label = [&](const ui::Button& button) {
      return context.canvas.measure_text_width(button.label, {}) + 24;
    };
    const float cancel_fraction =
        measure_label(buttons.front()) / (measure_label(buttons.front()) + measure_label(buttons.back()));
    ui::draw_button(surface_context, button_row.cut_left((button_row.width - 8) * cancel_fraction, 8), buttons.front());
  }
  ui::draw_button(surface_context, button_row, buttons.back());
  if (rect.height >= kBoosterPromptHeight * context.canvas.get_text_scale()) {
    context.canvas.draw_text(get_booster_name(booster), content.cut_top(24),
                             {.size = 19, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  }
  if (!bar.warning.empty()) {
    const ui::TextStyle warning_style{.size = 15, .colour = context.theme.warning};
    const float wrapped_height = context.canvas.measure_text_height(bar.warning, content.width, warning_style);
    context.canvas.draw_text(
        bar.warning,
        content.cut_bottom(content.height > 100 || (!is_strip && context.canvas.has_larger_text()) ? wrapped_height
                                                                                                   : 20),
        warning_style);
  }
  LocalisedText instructions = get_booster_instructions(booster);
  if (bar.on_confirm && !is_pointer(context.device)) {
    // The Use button is too narrow to show its key.
    instructions = LocalisedText::from_format(
        "{} {}", {instructions, tr("{} uses it.", context.get_key_label(Command::primary_action))});
  }
  draw_centred_paragraph(context.canvas, instructions, content,
                         {.size = 15, .colour = context.theme.text, .weight = ui::FontWeight::medium});
}

}  // namespace brolly::match3
