#include "games/match3/renderer/board_layout.hpp"

#include <algorithm>

namespace brolly::match3 {

Rect BoardLayout::get_range_rect(Cell top_left, Cell bottom_right) const {
  const Rect first = get_cell_rect(top_left);
  const Rect last = get_cell_rect(bottom_right);
  return {first.x, first.y, last.get_right() - first.x, last.get_bottom() - first.y};
}

std::optional<Cell> BoardLayout::find_cell_at(Point point) const {
  if (!bounds.contains(point)) {
    return std::nullopt;
  }
  return Cell{static_cast<int>((point.y - bounds.y) / cell_size), static_cast<int>((point.x - bounds.x) / cell_size)};
}

BoardLayout compute_board_layout(const render::Canvas& canvas, Rect available_area, const Board& board) {
  constexpr float kMaxCellSize = 104;
  const Point board_size = to_point({board.get_row_count(), board.get_column_count()});
  const float fitting_size = std::min({available_area.width / (board_size.x + 2 * kBorderWidth),
                                       available_area.height / (board_size.y + 2 * kBorderWidth), kMaxCellSize});
  const float cell_size =
      std::max(canvas.get_pixel_size(), canvas.snap_to_pixel(fitting_size - canvas.get_pixel_size() / 2));
  const Rect bounds =
      Rect::from_centre(available_area.get_centre(), board_size.x * cell_size, board_size.y * cell_size);
  return {{canvas.snap_to_pixel(bounds.x), canvas.snap_to_pixel(bounds.y), bounds.width, bounds.height}, cell_size};
}

}  // namespace brolly::match3
