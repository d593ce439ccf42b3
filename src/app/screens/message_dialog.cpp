#include "app/screens/message_dialog.hpp"

#include <vector>

#include "app/screens/path_text.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

void draw_message(ui::DrawContext& context, const DialogContent& message, std::span<const ui::Button> buttons) {
  const float width = context.canvas.has_larger_text() ? std::min(650.0F, context.canvas.get_bounds().width - 80) : 500;
  constexpr float kDetailPadding = 12;
  const float detail_line_height = 24 * context.canvas.get_text_scale();
  constexpr std::size_t kMaxDetailLineCount = 6;
  const ui::TextStyle style{.size = 19, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium};
  const ui::TextStyle detail_style{.size = 16, .colour = context.theme.text, .weight = ui::FontWeight::medium};
  const std::vector<LocalisedText> detail_lines =
      wrap_path(context.canvas, message.detail, detail_style, width - 2 * kDetailPadding, kMaxDetailLineCount);
  const float detail_height =
      detail_lines.empty() ? 0 : detail_line_height * static_cast<float>(detail_lines.size()) + 3 * kDetailPadding;
  const float body_height = context.canvas.measure_paragraph_height(message.body, width, style);
  const float buttons_height = ui::get_button_grid_height(buttons.size());

  const ui::TextStyle title_style{.size = 28, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  const bool is_title_long = context.canvas.measure_text_fit(message.title, {width, 0}, title_style) < 0.8F;
  const float normal_title_height = is_title_long ? 60 : 40;
  const float title_height = context.canvas.has_larger_text()
                                 ? context.canvas.measure_text_height(message.title, width, title_style)
                                 : normal_title_height;

  Rect content =
      ui::begin_dialog(context, {width, title_height + 16 + body_height + detail_height + 24 + buttons_height});
  context.canvas.draw_text(message.title, content.cut_top(title_height, 16), title_style);
  ui::draw_button_grid(context, content.cut_bottom(buttons_height, 20), buttons);
  if (!detail_lines.empty()) {
    const Rect box = content.cut_bottom(detail_height - kDetailPadding, kDetailPadding);
    context.canvas.fill_rounded_rect(box, 12, context.theme.background);
    for (Rect text_area = box.inset(kDetailPadding); const LocalisedText& line : detail_lines) {
      context.canvas.draw_text(line, text_area.cut_top(detail_line_height), detail_style);
    }
  }
  context.canvas.draw_paragraph(message.body, content, style);
}

void MessageDialog::draw(ui::DrawContext& context) {
  std::vector<ui::Button> buttons{{.label = confirm_button_ ? tr("Cancel") : tr("OK"),
                                   .shortcut = Command::back,
                                   .on_activate = make_back_action(navigator_),
                                   .is_primary = true}};
  if (confirm_button_) {
    buttons.push_back(wrap_with_close(navigator_, *confirm_button_));
  }
  draw_message(context, message_, buttons);
}

}  // namespace brolly::app
