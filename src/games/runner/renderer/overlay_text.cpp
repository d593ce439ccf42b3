#include "games/runner/renderer/overlay_text.hpp"

#include "ui/widgets.hpp"

namespace brolly::runner {

float draw_overlay_text(ui::Canvas& canvas, const LocalisedText& text, Rect rect, const ui::TextStyle& style) {
  ui::TextStyle shadow = style;
  shadow.colour = ui::kNavy.scale_alpha(0.5F);
  canvas.draw_text(text, rect.translate_by({0, 2}), shadow);
  return canvas.draw_text(text, rect, style);
}

void draw_prompt(ui::Canvas& canvas, Rect row, const LocalisedText& text, Colour colour) {
  ui::draw_pill_label(
      canvas, row, text,
      {.size = 23, .colour = ui::kNavy, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre}, colour);
}

}  // namespace brolly::runner
