#include "app/screens/details_dialog.hpp"

#include <algorithm>

#include "ui/layout.hpp"

namespace brolly::app {

DetailsDialogLayout begin_details_dialog(ui::DrawContext& context, Rect area, Size header_size,
                                         const ui::DetailsBlock& details, std::size_t button_count) {
  constexpr float kMaxStackedHeight = 120;
  constexpr float kMinTwoColumnWidth = 740;
  constexpr float kPanelPadding = 56;
  constexpr float kColumnGap = 30;
  const float details_height = details.height * context.canvas.get_text_scale();
  const float gap = details.draw ? ui::kGap : 0;
  DetailsDialogLayout layout;
  float buttons_height = ui::get_button_grid_height(button_count);
  Rect content;
  Rect details_rect;
  if (details.height > kMaxStackedHeight && area.width >= kMinTwoColumnWidth * context.canvas.get_text_scale()) {
    content = ui::begin_dialog(context,
                               {header_size.width * 1.85F * context.canvas.get_text_scale(),
                                std::max(header_size.height + buttons_height, details_height)},
                               area);
    details_rect = content.cut_right(content.width * 0.44F, kColumnGap).clamp_size(content.width, details_height);
    layout.buttons = content.cut_bottom(buttons_height);
    layout.header = content.clamp_size(content.width, header_size.height);
  } else {
    if (details.draw && header_size.height + details_height + gap + buttons_height + kPanelPadding > area.height) {
      layout.button_column_count = 3;
      buttons_height = ui::get_button_grid_height(button_count, layout.button_column_count);
      header_size.width = std::min(area.width, header_size.width * 1.2F * context.canvas.get_text_scale());
    }
    content = ui::begin_dialog(context, {header_size.width, header_size.height + details_height + gap + buttons_height},
                               area);
    layout.header = content.cut_top(header_size.height);
    layout.buttons = content.cut_bottom(std::min(buttons_height, content.height), gap);
    details_rect = content;
  }
  if (details.draw) {
    details.draw(context, details_rect);
  }
  return layout;
}

}  // namespace brolly::app
