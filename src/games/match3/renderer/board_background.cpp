#include "games/match3/renderer/board_background.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "games/match3/renderer/terrain_renderer.hpp"
#include "ui/theme.hpp"

namespace brolly::match3 {
namespace {

using render::Canvas;

bool has_tile(const Board& board, Cell cell) {
  return board.contains(cell) && board[cell].piece.kind != PieceKind::hole;
}

/// Returns rectangles whose union is the board's tiles: each horizontal run, extended up and down as far as possible.
std::vector<Rect> compute_covering_rects(const Board& board, const BoardLayout& layout) {
  std::vector<Rect> rects;
  for (const Cell start : board.get_cells()) {
    if (!has_tile(board, start) || has_tile(board, get_neighbour(start, Direction::left))) {
      continue;
    }
    const auto get_run_width = [&](int row) {
      int width = 0;
      while (has_tile(board, {row, start.column + width})) {
        ++width;
      }
      return width;
    };
    const int width = get_run_width(start.row);
    const auto find_last_row = [&](int row_step) {
      int row = start.row;
      while (get_run_width(row + row_step) >= width) {
        row += row_step;
      }
      return row;
    };
    const Rect rect =
        layout.get_range_rect({find_last_row(-1), start.column}, {find_last_row(1), start.column + width - 1});
    if (!std::ranges::contains(rects, rect)) {
      rects.push_back(rect);
    }
  }
  return rects;
}

}  // namespace

void draw_board_background(Canvas& canvas, const BoardLayout& layout, const Board& terrain, Colour fill_colour,
                           Colour border_colour) {
  const std::vector<Rect> rects = compute_covering_rects(terrain, layout);
  const auto draw_layer = [&](float outset, float y_offset, Colour colour) {
    for (const Rect& rect : rects) {
      canvas.fill_rounded_rect(rect.inset(-outset * layout.cell_size).translate_by({0, y_offset * layout.cell_size}),
                               (0.16F + outset) * layout.cell_size, colour);
    }
  };
  draw_layer(kBorderWidth - 0.02F, 0.07F, mix(border_colour, fill_colour, 0.45F));
  draw_layer(kBorderWidth - 0.02F, 0, border_colour);
  draw_layer(kBorderWidth / 2, 0, fill_colour);
  for (const Cell cell : terrain.get_cells()) {
    if (has_tile(terrain, cell)) {
      const float lightness = (cell.row + cell.column) % 2 == 0 ? 0.06F : 0.12F;
      canvas.draw_svg("match3/tile", layout.get_cell_rect(cell), {.tint = mix(fill_colour, kWhite, lightness)});
    }
  }
  draw_terrain_floor(canvas, layout, terrain);
  for (const Cell cell : terrain.get_cells()) {
    if (terrain[cell].mud_depth > 0) {
      canvas.draw_svg(terrain[cell].mud_depth == 1 ? "match3/mud_1" : "match3/mud_2", layout.get_cell_rect(cell));
    }
  }
}

void draw_fever_flames(Canvas& canvas, const BoardLayout& layout, float intensity, Duration time) {
  constexpr int kFlamesPerSide = 11;
  const Rect outline = layout.bounds.inset(-0.12F * layout.cell_size);
  for (int index = 0; index < kFlamesPerSide && intensity > 0; ++index) {
    const float fraction = (static_cast<float>(index) + 0.5F) / kFlamesPerSide;
    for (const Point anchor : {Point{fraction, 0}, Point{0, fraction}, Point{1, fraction}}) {
      const float flicker = std::sin(to_seconds(time) * 11 + fraction * 26 + anchor.x * 3);
      const float size = layout.cell_size * 0.8F;
      canvas.draw_svg("match3/flame", Rect::from_centre(outline.get_point_at(anchor.x, anchor.y), size, size),
                      {.scale = Point{1 - 0.08F * flicker, 1 + 0.16F * flicker} * intensity, .pivot = {0.5F, 0.8F}});
    }
  }
}

void draw_timer_bar(Canvas& canvas, const BoardLayout& layout, float fraction, Colour colour) {
  const float thickness = layout.cell_size * 0.24F;
  const Rect track{layout.bounds.x, layout.bounds.get_bottom() + layout.cell_size * 0.03F, layout.bounds.width,
                   thickness};
  canvas.fill_rounded_rect(track, thickness, ui::kNavy);
  Rect fill = track.inset(thickness / 5);
  fill.width *= fraction;
  if (fraction > 0) {
    canvas.fill_rounded_rect(fill, thickness, colour);
    canvas.draw_svg("match3/spark", Rect::from_centre(fill.get_point_at(1, 0.5F), 2 * thickness, 2 * thickness));
  }
}

}  // namespace brolly::match3
