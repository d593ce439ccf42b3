#include "app/screens/pause_menu_screen.hpp"

#include "app/screens/details_dialog.hpp"
#include "ui/buttons.hpp"

namespace brolly::app {

void PauseMenuScreen::draw(ui::DrawContext& context) {
  auto [content, buttons_rect, column_count] =
      begin_details_dialog(context, context.canvas.get_bounds().inset(12), {520, 72 + ui::kButtonHeight + ui::kGap},
                           details_, buttons_.size());
  Rect heading = content.cut_top(52, 20);
  const float title_width = context.canvas.draw_text(
      tr("Paused"), heading, {.size = 38, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  heading.cut_left(title_width + 20);
  context.canvas.draw_text(
      subtitle_, heading.inset(0, -3),
      {.colour = context.theme.muted_text, .weight = ui::FontWeight::medium, .align = ui::TextAlign::right});
  ui::draw_button(context, content.cut_top(ui::kButtonHeight, ui::kGap),
                  {.label = tr("Resume"),
                   .icon = "play",
                   .shortcut = Command::back,
                   .on_activate = make_back_action(navigator_),
                   .is_primary = true});
  ui::draw_button_grid(context, buttons_rect, buttons_, column_count);
}

void PauseMenuScreen::handle_gesture(const Gesture& gesture) {
  if (is_command_gesture(gesture, Command::pause)) {
    navigator_.pop_screen();
  }
}

}  // namespace brolly::app
