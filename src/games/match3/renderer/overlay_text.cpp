#include "games/match3/renderer/overlay_text.hpp"

#include <algorithm>

#include "ui/theme.hpp"

namespace brolly::match3 {

void draw_overlay_text(render::Canvas& canvas, const LocalisedText& text, Rect rect, render::TextStyle style) {
  style.weight = render::FontWeight::heavy;
  style.align = render::TextAlign::centre;

  render::TextStyle outline_style = style;
  outline_style.colour = ui::kNavy;
  const float outline_width = std::min(2.4F, style.size * 0.06F);
  for (const Point offset : {Point{-1, -0.7F}, Point{1, -0.7F}, Point{-1, 1.8F}, Point{1, 1.8F}}) {
    canvas.draw_text(text, rect.translate_by(offset * outline_width), outline_style);
  }
  canvas.draw_text(text, rect, style);
}

}  // namespace brolly::match3
