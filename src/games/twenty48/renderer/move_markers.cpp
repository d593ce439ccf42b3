#include "games/twenty48/renderer/move_markers.hpp"

#include <algorithm>

#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/labels.hpp"

namespace brolly::twenty48 {

void draw_move_markers(ui::DrawContext& context, const BoardLayout& layout, const EvaluatedMove& move,
                       float highlight_opacity) {
  // A light ring inside a dark one is visible on every tile colour.
  const float thickness = context.canvas.snap_to_pixel(std::clamp(layout.get_gap() * 0.42F, 2.0F, 6.0F));
  for (const Cell cell : move.reason.cells) {
    const Rect rect = layout.get_tile_rect(to_point(cell));
    const float radius = rect.width * 0.14F;
    context.canvas.stroke_rounded_rect(rect.inset(-thickness), radius + thickness, thickness,
                                       context.theme.positive.scale_alpha(highlight_opacity));
    context.canvas.stroke_rounded_rect(rect, radius, thickness / 2,
                                       context.theme.surface.scale_alpha(highlight_opacity));
  }
  if (move.get_grade() > MoveGrade::good) {
    draw_edge_badge(context, layout, move.reason.better_direction, get_badge_colour(MoveGrade::best));
  }
  draw_edge_badge(context, layout, move.entry.direction, get_badge_colour(move.get_grade()));
}

}  // namespace brolly::twenty48
