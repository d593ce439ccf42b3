#pragma once

#include <optional>

#include "games/match3/rules/board.hpp"
#include "render/canvas.hpp"

namespace brolly::match3 {

/// The width of the border around the board, in cells.
inline constexpr float kBorderWidth = 0.2F;

/// Converts between board positions, in cells, and canvas coordinates.
struct BoardLayout {
  /// Excludes the border.
  Rect bounds;
  float cell_size = 1;

  [[nodiscard]] Point get_cell_centre(Point position) const {
    return bounds.get_origin() + (position + Point{0.5F, 0.5F}) * cell_size;
  }
  /// Returns a square of `scale` cells around `position`.
  [[nodiscard]] Rect get_cell_rect(Point position, float scale = 1) const {
    return Rect::from_centre(get_cell_centre(position), cell_size * scale, cell_size * scale);
  }
  [[nodiscard]] Rect get_cell_rect(Cell cell, float scale = 1) const { return get_cell_rect(to_point(cell), scale); }
  /// Converts `rect` from cells, measured from the board's top left corner.
  [[nodiscard]] Rect to_canvas_rect(Rect rect) const {
    return {bounds.x + rect.x * cell_size, bounds.y + rect.y * cell_size, rect.width * cell_size,
            rect.height * cell_size};
  }
  /// Returns the bounding box of the cells from `top_left` to `bottom_right`.
  [[nodiscard]] Rect get_range_rect(Cell top_left, Cell bottom_right) const;
  [[nodiscard]] std::optional<Cell> find_cell_at(Point point) const;
};

/// Returns the largest pixel-aligned layout that fits `available_area` with its border.
[[nodiscard]] BoardLayout compute_board_layout(const render::Canvas& canvas, Rect available_area, const Board& board);

}  // namespace brolly::match3
