#include "games/match3/renderer/launcher_card.hpp"

#include <algorithm>

#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "games/match3/renderer/world_theme.hpp"
#include "games/match3/rules/notation.hpp"

namespace brolly::match3 {

void draw_launcher_card(ui::DrawContext& context, Rect rect) {
  const WorldTheme& theme = get_world_theme(0);
  context.canvas.fill_gradient(rect, mix(theme.board_colour, kWhite, 0.06F), theme.board_colour);
  const Board pattern = parse_board_unchecked("a b c d e/e f @ b a/c d e a f/b a d f c/f e b c d");
  const int row_count = std::clamp(static_cast<int>(4.7F - rect.width / rect.height), 2, 4);
  const float cell_size = context.canvas.snap_to_pixel(rect.height * 0.9F / static_cast<float>(row_count));
  const int column_count = std::max(1, static_cast<int>(rect.width * 0.96F / cell_size));
  const BoardLayout layout{Rect::from_centre(rect.get_centre(), cell_size * static_cast<float>(column_count),
                                             cell_size * static_cast<float>(row_count)),
                           cell_size};
  for (const Cell cell : CellRange{row_count, column_count}) {
    context.canvas.draw_svg("match3/tile", layout.get_cell_rect(cell),
                            {.opacity = (cell.row + cell.column) % 2 == 0 ? 0.06F : 0.12F});
    draw_piece(context.canvas, pattern[{cell.row, cell.column % pattern.get_column_count()}].piece,
               layout.get_cell_rect(cell));
  }
}

}  // namespace brolly::match3
