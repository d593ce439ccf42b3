#include "ui/picture_frame.hpp"

namespace brolly::ui {

void draw_picture_text(Canvas& canvas, const LocalisedText& text, Rect rect, float size_fraction, Colour colour) {
  canvas.draw_text(text, rect,
                   {.size = rect.height * size_fraction,
                    .colour = colour,
                    .weight = FontWeight::heavy,
                    .align = TextAlign::centre,
                    .is_artwork = true});
}

void draw_calendar_page(Canvas& canvas, Rect rect, std::optional<Date> date) {
  canvas.draw_svg("calendar-page", rect);
  if (date) {
    draw_picture_text(canvas, static_cast<unsigned>(std::chrono::year_month_day{*date}.day()),
                      PictureFrame{rect}.get_square(0, 0.12F, 0.7F), 0.64F, kNavy);
  } else {
    canvas.draw_svg("star", PictureFrame{rect}.get_square(0, 0.12F, 0.44F));
  }
}

}  // namespace brolly::ui
