#include "games/twenty48/renderer/panel_card.hpp"

#include <algorithm>

namespace brolly::twenty48 {

Rect begin_card(ui::DrawContext& context, const ui::HudAreas& areas, float max_height) {
  Rect card = areas.panel;
  card.height = std::min(card.height, max_height);
  ui::draw_panel(context, card);
  const float strip_padding = context.canvas.has_larger_text() ? 4 : 8;
  return card.inset(18, areas.is_panel_horizontal ? strip_padding : 14);
}

Rect begin_card_with_button(ui::DrawContext& context, ui::HudAreas areas, float max_height, const ui::Button& button) {
  constexpr float kButtonHeight = 46;
  Rect& panel = areas.panel;
  panel.height = std::min(panel.height, max_height + ui::kGap + kButtonHeight);
  ui::draw_button(context,
                  areas.is_panel_horizontal ? panel.cut_right(160, 10) : panel.cut_bottom(kButtonHeight, ui::kGap),
                  button);
  return begin_card(context, areas, max_height);
}

}  // namespace brolly::twenty48
