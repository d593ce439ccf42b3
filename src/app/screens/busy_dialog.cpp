#include "app/screens/busy_dialog.hpp"

#include "ui/layout.hpp"

namespace brolly::app {

void BusyDialog::draw(ui::DrawContext& context) {
  constexpr int kDotCount = 3;
  Rect content = ui::begin_dialog(context, {360, 84});
  context.canvas.draw_text(
      title_, content.cut_top(40, 16),
      {.size = 28, .colour = context.theme.text, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre});
  const Rect row = content.clamp_size(90, content.height);
  for (int index = 0; index < kDotCount; ++index) {
    context.canvas.fill_circle(
        row.get_column(index, kDotCount, 0).get_centre(), 8,
        index == age_ / kStepDuration % kDotCount ? context.theme.positive : context.theme.inset_surface);
  }
}

}  // namespace brolly::app
