#include "app/screens/text_entry_dialog.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "core/parsing.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

void TextEntryDialog::draw(ui::DrawContext& context) {
  const bool has_keyboard = context.device == InputDevice::controller;
  if (std::exchange(had_keyboard_, has_keyboard) != has_keyboard) {
    context.focus.reset_focus();
  }
  const float keyboard_height = has_keyboard ? ui::OnScreenKeyboard::kHeight + 20 : 0;
  Rect content =
      ui::begin_dialog(context, {has_keyboard ? 600.0F : 500.0F, 56 + 56 + 20 + keyboard_height + ui::kButtonHeight});
  context.canvas.draw_text(request_.title, content.cut_top(40, 16),
                           {.size = 28, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  field_.draw(context, content.cut_top(56, 20));
  if (has_keyboard) {
    keyboard_.draw(context, content.cut_top(ui::OnScreenKeyboard::kHeight, 20));
  }
  const std::array buttons{
      ui::Button{.label = tr("Cancel"), .shortcut = Command::back, .on_activate = make_back_action(navigator_)},
      wrap_with_close(navigator_,
                      {.label = tr("OK"),
                       .shortcut = has_keyboard ? std::optional{Command::pause} : std::nullopt,
                       .on_activate = std::bind_front(request_.on_accept, std::string{trim(field_.get_text())}),
                       .is_primary = true})};
  ui::draw_button_row(context, content, buttons);
}

}  // namespace brolly::app
