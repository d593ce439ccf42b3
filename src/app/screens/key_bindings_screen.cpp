#include "app/screens/key_bindings_screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace brolly::app {
namespace {

/// Indexed by Command.
auto make_command_titles() {
  return std::array{tr("Left"),
                    tr("Right"),
                    tr("Up"),
                    tr("Down"),
                    tr("Jump, pick up"),
                    tr("Pause"),
                    tr("Restart"),
                    tr("Undo"),
                    tr("Redo"),
                    tr("Hint"),
                    tr("Autoplay"),
                    tr("Modes"),
                    tr("How to play"),
                    tr("Daily challenge"),
                    tr("Records, review"),
                    tr("Settings"),
                    tr("Mute"),
                    tr("Full screen")};
}

/// Draws a key with `label`, right-aligned in `area`.
void draw_keycap(ui::DrawContext& context, Rect area, const LocalisedText& label, Colour text_colour) {
  const ui::TextStyle style{.size = 16, .colour = text_colour, .align = ui::TextAlign::centre};
  const float width = std::min(area.width, std::max(38.0F, context.canvas.measure_text_width(label, style) + 20));
  const Rect keycap = area.cut_right(width).clamp_size(width, 32).translate_by({0, -1});
  context.canvas.fill_rounded_rect(keycap.translate_by({0, 3}), 8,
                                   mix(context.theme.inset_surface, kBlack, context.theme.is_dark ? 0.55F : 0.16F));
  context.canvas.fill_rounded_rect(keycap, 8, context.theme.inset_surface);
  context.canvas.draw_text(label, keycap.inset(3, 0), style);
}

}  // namespace

void KeyBindingsScreen::capture_key(Command command) {
  captured_command_ = command;
  swapped_command_.reset();
  key_capture_callback_ = [this](const Key& key) {
    bool is_rebound = false;
    if (key.device == InputDevice::keyboard) {
      for (const auto& [other_command, key_name] : settings_.get_settings().bindings.get_primary_keys()) {
        if (key_name == key.keycode_name && other_command != captured_command_) {
          swapped_command_ = other_command;
        }
      }
      settings_.update_settings(
          [&](Settings& settings) { is_rebound = settings.bindings.rebind_key(captured_command_, key.keycode_name); });
    }
    platform_.play_sound(is_rebound ? "ui/select"_sound : "ui/refuse"_sound);
  };
}

void KeyBindingsScreen::draw(ui::DrawContext& context) {
  Rect area = ui::begin_page(context, tr("Keys"), make_back_action(navigator_));
  const float scale = context.canvas.get_text_scale();
  Rect header = area.cut_top(ui::get_button_height(context.canvas), ui::kGap);
  ui::draw_button(context, header.cut_right(140 * scale, ui::kGap),
                  {.label = tr("Reset"),
                   .on_activate =
                       [this] {
                         settings_.update_settings([](Settings& settings) { settings.bindings = {}; });
                         swapped_command_.reset();
                       },
                   .is_enabled = settings_.get_settings().bindings != KeyBindings{}});
  const auto titles = make_command_titles();
  if (swapped_command_) {
    context.canvas.draw_text(tr("Keys swapped. {} is now {}.", titles.at(std::to_underlying(*swapped_command_)),
                                context.bindings.get_label(*swapped_command_, InputDevice::keyboard)),
                             header, {.size = 17, .colour = context.theme.warning});
  } else {
    context.canvas.draw_text(tr("Choose a command, then press its new key."), header,
                             {.size = 17, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
  }

  constexpr float kMinRowHeight = 58;
  const bool can_fit_one_column = area.height >= kMinRowHeight * static_cast<float>(titles.size());
  const int column_count =
      can_fit_one_column ? 1 : std::clamp(static_cast<int>(area.width / (270 * scale * scale)), 1, 3);
  const int row_count = (static_cast<int>(titles.size()) + column_count - 1) / column_count;
  const float row_height =
      std::clamp(area.height / static_cast<float>(row_count), can_fit_one_column ? kMinRowHeight : 62.0F, 84.0F);
  const ui::Pager::Page page = pager_.draw(context, area, titles.size(), row_height, column_count);
  for (int index = page.first_index; index < page.end_index; ++index) {
    const auto command = static_cast<Command>(index);
    const bool is_capturing = key_capture_callback_ && captured_command_ == command;
    const ui::Widget widget{.bounds = page.get_item_rect(index),
                            .on_activate = [this, command] { capture_key(command); },
                            .has_initial_focus = index == page.first_index};
    const Rect key_rect = ui::draw_labelled_card_button(context, widget, titles.at(index), 96 * scale);
    if (is_capturing) {
      context.canvas.draw_text(tr("Press a key"), key_rect.inset(0, context.canvas.has_larger_text() ? -4 : 0),
                               {.size = 17, .colour = context.theme.warning, .align = ui::TextAlign::right});
    } else {
      draw_keycap(context, key_rect, context.bindings.get_label(command, InputDevice::keyboard),
                  swapped_command_ == command ? context.theme.warning : context.theme.text);
    }
  }
}

}  // namespace brolly::app
