#pragma once

#include "core/direction.hpp"
#include "core/geometry.hpp"
#include "core/grid.hpp"
#include "render/canvas.hpp"

namespace brolly::twenty48 {

/// A tile's corner radius, as a fraction of its width.
inline constexpr float kTileRadiusFraction = 0.14F;

/// The cell geometry of a board. The pitch is a whole number of pixels, so all tiles have the same size.
class BoardLayout {
 public:
  /// Centres the largest board that fits in `available_area`.
  BoardLayout(const render::Canvas& canvas, Rect available_area, int board_size);

  [[nodiscard]] Rect get_bounds() const { return bounds_; }
  [[nodiscard]] int get_board_size() const { return board_size_; }
  /// Returns the distance between the origins of adjacent cells.
  [[nodiscard]] float get_pitch() const { return pitch_; }
  [[nodiscard]] float get_gap() const { return gap_; }
  /// Returns the radius of the frame's corners.
  [[nodiscard]] float get_corner_radius() const { return get_tile_rect({}).width * kTileRadiusFraction + gap_ * 0.7F; }
  /// `position` is in cells from the top left cell.
  [[nodiscard]] Rect get_tile_rect(Point position) const;

 private:
  int board_size_;
  float gap_;
  float pitch_;
  Rect bounds_;
};

[[nodiscard]] constexpr Point get_unit_vector(Direction direction) { return to_point(get_neighbour({}, direction)); }

}  // namespace brolly::twenty48
