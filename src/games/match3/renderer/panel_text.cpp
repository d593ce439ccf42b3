#include "games/match3/renderer/panel_text.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace brolly::match3 {

void draw_centred_paragraph(render::Canvas& canvas, const LocalisedText& text, Rect rect,
                            const render::TextStyle& style) {
  // The extra unit keeps rounding from shrinking the text.
  const float height = canvas.measure_paragraph_height(text, rect.width, style) + 1;
  canvas.draw_paragraph(text, rect.clamp_size(rect.width, height), style);
}

void draw_text_card(ui::DrawContext& context, Rect& available_area, const LocalisedText& text) {
  constexpr float kMinHeightFraction = 0.85F;
  const ui::TextStyle style{.size = 16, .colour = context.theme.text, .weight = ui::FontWeight::medium};
  const float preferred_height =
      context.canvas.measure_paragraph_height(text, available_area.width - 2 * kCardPadding, style) + 22;
  // Larger text can have tighter lines, but does not shrink.
  const float min_height =
      context.canvas.has_larger_text()
          ? context.canvas.measure_text_height(text, available_area.width - 2 * kCardPadding, style) + 12
          : preferred_height * kMinHeightFraction;
  if (text.empty() || available_area.height < min_height) {
    return;
  }
  const Rect card = available_area.cut_top(std::min(available_area.height, preferred_height), ui::kGap);
  ui::draw_panel(context, card);
  draw_centred_paragraph(context.canvas, text, card.inset(kCardPadding, 6), style);
}

}  // namespace brolly::match3
