#include "games/twenty48/renderer/autoplay_panel.hpp"

#include <cmath>

#include "games/twenty48/renderer/panel_card.hpp"

namespace brolly::twenty48 {

void draw_autoplay_panel(ui::DrawContext& context, const ui::HudAreas& areas, const AutoplayPanel& panel) {
  Rect content = begin_card_with_button(context, areas, 156 * context.canvas.get_text_scale(), panel.speed_button);
  if (content.height >= 110) {
    context.canvas.draw_text(tr("Autoplay"), content.cut_top(38),
                             {.size = 28, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  }
  const Rect slider = areas.is_panel_horizontal
                          ? content.cut_right(content.width * (context.canvas.has_larger_text() ? 0.22F : 0.42F), 8)
                          : content.cut_top(content.height * 0.4F / context.canvas.get_text_scale());
  const auto max_index = static_cast<float>(panel.speeds.size() - 1);
  ui::draw_slider(context, slider, static_cast<float>(panel.speed_index) / max_index, static_cast<int>(max_index),
                  [max_index, on_select_speed = panel.on_select_speed](float fraction) {
                    on_select_speed(static_cast<std::size_t>(std::lround(fraction * max_index)));
                  });
  context.canvas.draw_text(tr_count("{} move a second", "{} moves a second", panel.speeds[panel.speed_index]),
                           content.get_row(0, 2, 0), {.size = 18, .colour = context.theme.text});
  context.canvas.draw_text(is_pointer(context.device) ? tr("Swipe to take over") : tr("Any key takes over"),
                           content.get_row(1, 2, 0), {.size = 15, .colour = context.theme.muted_text});
}

}  // namespace brolly::twenty48
