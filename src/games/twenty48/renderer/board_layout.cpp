#include "games/twenty48/renderer/board_layout.hpp"

#include <algorithm>
#include <cmath>

namespace brolly::twenty48 {

BoardLayout::BoardLayout(const render::Canvas& canvas, Rect available_area, int board_size) : board_size_(board_size) {
  const auto column_count = static_cast<float>(board_size);
  const float max_side = available_area.fit_aspect(1).width;
  gap_ = std::max(canvas.get_pixel_size(), canvas.snap_to_pixel(max_side * 0.11F / column_count));
  pitch_ = std::floor((max_side - gap_) / column_count / canvas.get_pixel_size()) * canvas.get_pixel_size();
  const float side = pitch_ * column_count + gap_;
  const Point centre = available_area.get_centre();
  bounds_ = {canvas.snap_to_pixel(centre.x - side / 2), canvas.snap_to_pixel(centre.y - side / 2), side, side};
}

Rect BoardLayout::get_tile_rect(Point position) const {
  return Rect{bounds_.x + gap_, bounds_.y + gap_, pitch_ - gap_, pitch_ - gap_}.translate_by(position * pitch_);
}

}  // namespace brolly::twenty48
