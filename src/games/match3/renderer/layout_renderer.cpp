#include "games/match3/renderer/layout_renderer.hpp"

#include "games/match3/renderer/board_renderer.hpp"
#include "games/match3/renderer/world_theme.hpp"

namespace brolly::match3 {

void draw_hole_outline(render::Canvas& canvas, Rect cell_rect) {
  canvas.stroke_rounded_rect(cell_rect.scale_by(0.5F), cell_rect.width * 0.14F, cell_rect.width * 0.04F, rgb(0x8a8498));
}

BoardLayout draw_level_layout(render::Canvas& canvas, Rect available_area, const Board& board) {
  const BoardLayout layout = draw_static_board(canvas, available_area, board, get_world_theme(0));
  for (const Cell cell : find_cells(board, [](const Piece& piece) { return piece.kind == PieceKind::hole; })) {
    draw_hole_outline(canvas, layout.get_cell_rect(cell));
  }
  return layout;
}

void draw_custom_level_name(ui::DrawContext& context, Rect rect, const Level& level, float text_size) {
  const LocalisedText name =
      level.metadata.name.empty() ? tr("Your own level") : LocalisedText::from_verbatim(level.metadata.name);
  // A name can have 60 characters, so it shrinks without limit.
  const ui::TextStyle style{.size = text_size * context.canvas.get_text_scale(),
                            .colour = context.theme.text,
                            .weight = ui::FontWeight::heavy,
                            .is_artwork = true};
  const auto clip_scope = context.canvas.push_clip(rect);
  if (context.canvas.measure_text_width(name, style) <= rect.width) {
    context.canvas.draw_text(name, rect, style);
  } else {
    context.canvas.draw_paragraph(name, rect, style);
  }
}

}  // namespace brolly::match3
