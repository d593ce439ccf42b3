#pragma once

#include <optional>

#include "core/date.hpp"
#include "core/geometry.hpp"
#include "ui/draw_context.hpp"

// Parts of the games' mode pictures.
namespace brolly::ui {

/// The coordinate system of a picture's subject: the largest centred square of a rectangle spans -0.5 to 0.5.
class PictureFrame {
 public:
  explicit constexpr PictureFrame(Rect bounds) : square_(bounds.fit_aspect(1)) {}

  [[nodiscard]] constexpr Point get_point(float x, float y) const { return square_.get_point_at(x + 0.5F, y + 0.5F); }
  [[nodiscard]] constexpr float get_length(float fraction) const { return square_.width * fraction; }
  /// Returns the square with the side `side` around (x, y).
  [[nodiscard]] constexpr Rect get_square(float x, float y, float side) const {
    return Rect::from_centre(get_point(x, y), get_length(side), get_length(side));
  }

 private:
  Rect square_;
};

/// Draws `text` centred in `rect`, with a font size of `rect.height` times `size_fraction`.
void draw_picture_text(Canvas& canvas, const LocalisedText& text, Rect rect, float size_fraction, Colour colour);
/// Draws a calendar page in the square `rect`, with the day of the month if `date` is set.
void draw_calendar_page(Canvas& canvas, Rect rect, std::optional<Date> date);

}  // namespace brolly::ui
