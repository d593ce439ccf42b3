#pragma once

#include <functional>
#include <string_view>

#include "render/canvas.hpp"

namespace brolly::ui {

/// The serpentine path through one chapter of the level select, with a node for each level. It enters at the left edge
/// of the window and leaves at either side.
class LevelPath {
 public:
  LevelPath(Rect area, int node_count);

  [[nodiscard]] Rect get_node_rect(int node_index) const;
  [[nodiscard]] float get_road_radius() const { return get_node_size() * 0.22F; }
  /// Calls `visit(point, tangent)` along the whole path, at intervals of `spacing` in arc length.
  void for_each_point(float spacing, const std::function<void(Point, Point)>& visit) const;

  void draw_road(render::Canvas& canvas, Colour colour) const;
  /// Draws the SVG `name` on alternate sides of the road, with its top toward the last node.
  void draw_tracks(render::Canvas& canvas, std::string_view name, Colour tint) const;

 private:
  [[nodiscard]] float get_node_size() const;
  /// Node i is at `parameter` i. Values beyond the first and the last node extend the path.
  [[nodiscard]] Point get_point(float parameter) const;

  Rect area_;
  int column_count_;
  int row_count_;
};

}  // namespace brolly::ui
