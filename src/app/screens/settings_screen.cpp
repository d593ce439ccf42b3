#include "app/screens/settings_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>

#include "app/screens/language_screen.hpp"
#include "ui/page_art.hpp"

namespace brolly::app {
namespace {

using DrawRow = std::function<void(ui::DrawContext&, Rect)>;

/// Returns a reference to one member of Settings.
template <typename Value>
using Accessor = Value& (*)(Settings&);

template <typename Value>
Value get_setting(const SettingsStore& store, Accessor<Value> accessor) {
  Settings settings = store.get_settings();
  return accessor(settings);
}

struct RowLabel {
  LocalisedText text;
  /// A file name in assets/art/icons.
  const char* icon = nullptr;
  Colour icon_colour;
};

/// Draws `label` in `row`, and returns an area of `value_width` on the right. A narrow row has no icon.
Rect draw_setting_label(ui::DrawContext& context, const Rect& row, const RowLabel& label, float value_width) {
  Rect content = row.inset(18, 0);
  if (row.width > 540 * context.canvas.get_text_scale()) {
    const float icon_size = std::min(42.0F, row.height - 14);
    ui::draw_icon_tile(context, label.icon, content.cut_left(icon_size, 6).translate_by({-7, 0}), label.icon_colour);
  }
  const Rect value_area = content.cut_right(value_width, 6);
  context.canvas.draw_text(label.text, content, {.size = 19, .colour = context.theme.text});
  return value_area;
}

/// Like draw_setting_label, on a card button.
Rect draw_setting_button(ui::DrawContext& context, const ui::Widget& widget, const RowLabel& label, float value_width) {
  return draw_setting_label(context, ui::draw_card_button(context, widget, context.theme.surface, 14), label,
                            value_width);
}

DrawRow make_switch_row(SettingsStore& store, RowLabel label, Accessor<bool> accessor) {
  return [&store, label = std::move(label), accessor](ui::DrawContext& context, Rect rect) {
    const auto toggle = [&store, accessor] {
      store.update_settings([&](Settings& settings) { accessor(settings) ^= true; });
    };
    const Rect track =
        draw_setting_button(context, {.bounds = rect, .on_activate = toggle}, label, 52).clamp_size(52, 30);
    const bool is_on = get_setting(store, accessor);
    context.canvas.fill_rounded_rect(track, 15,
                                     is_on ? context.theme.positive : context.theme.muted_text.scale_alpha(0.45F));
    const Point knob{is_on ? track.get_right() - 15 : track.x + 15, track.get_centre().y};
    context.canvas.fill_circle(knob, 11, context.theme.surface);
    if (is_on) {
      ui::draw_icon(context, "check", Rect::from_centre(knob, 14, 14), context.theme.positive);
    }
  };
}

struct SliderRange {
  int min = 0;
  int max = 100;
  int step = 10;
};

DrawRow make_percent_row(SettingsStore& store, RowLabel label, Accessor<int> accessor, SliderRange range = {}) {
  return [&store, label = std::move(label), accessor, range](ui::DrawContext& context, Rect rect) {
    ui::draw_panel(context, rect, 14);
    const float text_scale = context.canvas.get_text_scale();
    const float slider_width = rect.width * 0.35F / text_scale;
    Rect content = draw_setting_label(context, rect, label, 60 * text_scale + 16 + slider_width);
    const int value = get_setting(store, accessor);
    const auto range_width = static_cast<float>(range.max - range.min);
    ui::draw_slider(context, content.cut_right(slider_width, 16).inset(0, 8),
                    static_cast<float>(value - range.min) / range_width, (range.max - range.min) / range.step,
                    [&store, accessor, range, range_width](float fraction) {
                      store.update_settings([&](Settings& settings) {
                        accessor(settings) = range.min + static_cast<int>(std::lround(fraction * range_width));
                      });
                    });
    context.canvas.draw_text(LocalisedText::from_percent(value), content,
                             {.size = 17, .colour = context.theme.muted_text, .align = ui::TextAlign::right});
  };
}

/// Draws a row that shows the current `value` of a setting, and calls `on_activate` when activated.
void draw_choice_row(ui::DrawContext& context, Rect rect, const RowLabel& label, const LocalisedText& value,
                     const std::function<void()>& on_activate) {
  Rect value_rect =
      draw_setting_button(context, {.bounds = rect, .on_activate = on_activate}, label, rect.width * 0.44F);
  ui::draw_icon(context, "chevron", value_rect.cut_right(18, 8), context.theme.muted_text);
  context.canvas.draw_text(value, value_rect, {.colour = context.theme.positive, .align = ui::TextAlign::right});
}

void draw_language_row(SettingsStore& store, Navigator& navigator, ui::DrawContext& context, Rect rect) {
  draw_choice_row(context, rect, {tr("Language"), "globe", ui::kBlue}, get_language_name(store.get_settings().language),
                  [&store, &navigator] { navigator.push_screen(std::make_unique<LanguageScreen>(navigator, store)); });
}

void draw_palette_row(SettingsStore& store, ui::DrawContext& context, Rect rect) {
  const std::array names{tr("Standard"), tr("High contrast"), tr("Classic")};
  const std::size_t index = std::to_underlying(store.get_settings().preferences.tile_palette);
  const auto next = static_cast<ui::TilePalette>((index + 1) % names.size());
  draw_choice_row(context, rect, {tr("2048 colours"), "grid", ui::kViolet}, names.at(index), [&store, next] {
    store.update_settings([&](Settings& settings) { settings.preferences.tile_palette = next; });
  });
}

DrawRow make_link_row(const RowLabel& label, const std::function<void()>& on_activate) {
  return [=](ui::DrawContext& context, Rect rect) {
    const ui::Widget widget{.bounds = rect, .on_activate = on_activate};
    ui::draw_icon(context, "chevron", draw_setting_button(context, widget, label, 18), context.theme.muted_text);
  };
}

void draw_theme_row(SettingsStore& store, ui::DrawContext& context, Rect rect) {
  const std::optional<bool> is_dark = store.get_settings().is_dark_theme;
  const std::optional<bool> next = is_dark == false ? std::nullopt : std::optional{!is_dark.has_value()};
  const LocalisedText choice = is_dark == true ? tr("Always") : tr("Never");
  draw_choice_row(
      context, rect, {tr("Dark theme"), "moon", ui::kViolet}, is_dark ? choice : tr("Same as system"),
      [&store, next] { store.update_settings([&](Settings& settings) { settings.is_dark_theme = next; }); });
}

std::vector<DrawRow> make_rows(SettingsStore& store, Navigator& navigator) {
  return {
      make_percent_row(store, {tr("Music"), "music", ui::kCoral},
                       [](Settings& settings) -> int& { return settings.music_volume; }),
      make_percent_row(store, {tr("Effects"), "speaker", ui::kCoral},
                       [](Settings& settings) -> int& { return settings.effects_volume; }),
      make_switch_row(store, {tr("Mute"), "mute", ui::kCoral},
                      [](Settings& settings) -> bool& { return settings.is_muted; }),
      [&store, &navigator](ui::DrawContext& context, Rect rect) { draw_language_row(store, navigator, context, rect); },
      [&store](ui::DrawContext& context, Rect rect) { draw_theme_row(store, context, rect); },
      [&store](ui::DrawContext& context, Rect rect) { draw_palette_row(store, context, rect); },
      make_switch_row(store, {tr("Full screen"), "fullscreen", ui::kViolet},
                      [](Settings& settings) -> bool& { return settings.is_fullscreen; }),
      make_switch_row(store, {tr("Larger text"), "text-size", ui::kViolet},
                      [](Settings& settings) -> bool& { return settings.has_larger_text; }),
      make_switch_row(store, {tr("Reduced motion"), "motion", ui::kBlue},
                      [](Settings& settings) -> bool& { return settings.preferences.has_reduced_motion; }),
      make_percent_row(store, {tr("Animation speed"), "clock", ui::kBlue},
                       [](Settings& settings) -> int& { return settings.preferences.animation_percent; },
                       {kMinAnimationPercent, kMaxAnimationPercent, 25}),
      make_switch_row(store, {tr("Hint when I am stuck"), "hint", ui::kTeal},
                      [](Settings& settings) -> bool& { return settings.preferences.has_idle_hints; }),
      make_link_row({tr("Keys"), "keyboard", ui::kTeal}, [&navigator] { navigator.show_key_bindings(); }),
      make_link_row({tr("Your progress"), "trophy", ui::kTeal}, [&navigator] { navigator.show_progress(); })};
}

}  // namespace

void SettingsScreen::draw(ui::DrawContext& context) {
  const Rect area = ui::begin_page(context, tr("Settings"), make_back_action(navigator_));
  const std::vector<DrawRow> rows = make_rows(settings_, navigator_);
  const ui::Pager::Page page =
      pager_.draw(context, area, static_cast<int>(rows.size()),
                  area.height < 540 && context.canvas.get_text_scale() == 1 ? 63 : 80, area.width > 900 ? 2 : 1);
  context.focus.give_initial_focus_to_next();
  for (int index = page.first_index; index < page.end_index; ++index) {
    rows[index](context, page.get_item_rect(index));
  }
}

}  // namespace brolly::app
