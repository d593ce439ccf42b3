#include "games/match3/renderer/terrain_renderer.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "core/tween.hpp"
#include "games/match3/rules/cubs.hpp"
#include "ui/theme.hpp"

namespace brolly::match3 {
namespace {

using render::Canvas;

constexpr Colour kWaterColour = rgb(0x2aa5d8);
constexpr Colour kRouteColour = rgb(0xb85a94);

Colour get_burrow_colour(int burrow_number) {
  constexpr std::array<Colour, kMaxBurrowNumber> kColours{rgb(0xffd84d), rgb(0x5fe0e6), rgb(0xff8fc0),
                                                          rgb(0x9be564), rgb(0xffa05c), rgb(0xc5a3ff),
                                                          rgb(0xffffff), rgb(0x8fb8ff), rgb(0xff8378)};
  return kColours.at(burrow_number - 1);
}

/// Draws an arrow at the downstream edge of `cell`, and at the upstream edge if the stream starts there.
void draw_stream_arrows(Canvas& canvas, const BoardLayout& layout, const Board& terrain, Cell cell) {
  const int sign = terrain[cell].terrain == Terrain::stream_left ? -1 : 1;
  const auto draw_arrow = [&](float x_offset) {
    canvas.draw_svg(sign < 0 ? "match3/stream_arrow_left" : "match3/stream_arrow_right",
                    layout.get_cell_rect(to_point(cell) + Point{x_offset * static_cast<float>(sign), 0.3F}, 0.3F));
  };
  draw_arrow(0.5F);
  if (const Cell upstream{cell.row, cell.column - sign};
      !terrain.contains(upstream) || terrain[upstream].terrain != terrain[cell].terrain) {
    draw_arrow(-0.5F);
  }
}

/// An entrance opens at the bottom of its cell, and an exit at the top.
void draw_burrow(Canvas& canvas, const BoardLayout& layout, const CellContent& content, Cell cell) {
  const bool is_entrance = content.terrain == Terrain::burrow_entrance;
  const float y_offset = is_entrance ? 0.47F : -0.45F;
  const Point position = to_point(cell) + Point{0, y_offset};
  const Rect rect = Rect::from_centre(layout.get_cell_centre(position), layout.cell_size * 0.98F, layout.cell_size);
  const Colour colour = get_burrow_colour(content.burrow_number);
  canvas.draw_svg(is_entrance ? "match3/burrow_entrance" : "match3/burrow_exit", rect);
  canvas.draw_svg(is_entrance ? "match3/burrow_entrance_rim" : "match3/burrow_exit_rim", rect, {.tint = colour});
  const Rect badge = layout.get_cell_rect(position + Point{-0.34F, -y_offset * 0.2F}, 0.3F);
  canvas.fill_circle(badge.get_centre(), badge.width * 0.58F, ui::kNavy);
  canvas.fill_circle(badge.get_centre(), badge.width * 0.5F, colour);
  canvas.draw_text(int{content.burrow_number}, badge,
                   {.size = badge.width * 0.85F,
                    .colour = ui::kNavy,
                    .weight = render::FontWeight::heavy,
                    .align = render::TextAlign::centre,
                    .is_artwork = true});
}

/// Draws a paw print on the edge between each two cells from the cub in `cub_cell` toward its mother.
void draw_paw_prints(Canvas& canvas, const BoardLayout& layout, const Board& terrain, Cell cub_cell) {
  Point previous = to_point(cub_cell);
  for (const Cell cell : list_cub_route(terrain, cub_cell)) {
    const Point step = to_point(cell) - previous;
    const Rect rect = layout.get_cell_rect(previous + step * 0.5F, 0.24F);
    canvas.fill_circle(rect.get_centre(), rect.width * 0.64F, rgb(0xc73a76));
    canvas.draw_svg("match3/paw", rect,
                    {.degrees = std::round(90 + std::atan2(step.y, step.x) * 180 / std::numbers::pi_v<float>)});
    previous = to_point(cell);
  }
}

std::vector<Cell> find_cub_cells(const Board& terrain) {
  return find_cells(terrain, [](const Piece& piece) { return piece.kind == PieceKind::cub; });
}

}  // namespace

void draw_terrain_floor(Canvas& canvas, const BoardLayout& layout, const Board& terrain) {
  for (const Cell cell : terrain.get_cells()) {
    const Rect rect = layout.get_cell_rect(cell);
    if (terrain[cell].is_stream()) {
      canvas.fill_rect(rect, kWaterColour);
      canvas.draw_svg("match3/stream", rect);
    } else if (terrain[cell].is_burrow()) {
      canvas.draw_svg("match3/tile", rect, {.opacity = 0.6F, .tint = get_burrow_colour(terrain[cell].burrow_number)});
    }
  }
  for (const Cell cub_cell : find_cub_cells(terrain)) {
    for (const Cell cell : list_cub_route(terrain, cub_cell)) {
      canvas.draw_svg("match3/tile", layout.get_cell_rect(cell), {.tint = kRouteColour});
    }
  }
}

void draw_terrain_markers(Canvas& canvas, const BoardLayout& layout, const Board& terrain) {
  for (const Cell cell : terrain.get_cells()) {
    if (terrain[cell].is_stream()) {
      draw_stream_arrows(canvas, layout, terrain, cell);
    } else if (terrain[cell].is_burrow()) {
      draw_burrow(canvas, layout, terrain[cell], cell);
    }
  }
  for (const Cell cub_cell : find_cub_cells(terrain)) {
    draw_paw_prints(canvas, layout, terrain, cub_cell);
  }
}

void draw_stream_spray(Canvas& canvas, const BoardLayout& layout, const StreamFlowed& flowed, float progress) {
  const auto sign = static_cast<float>(get_sign(flowed.direction));
  for (const Cell cell : flowed.cells.to_vector()) {
    for (const Point offset : {Point{-0.6F, 0.42F}, Point{-0.3F, -0.42F}}) {
      const Point centre =
          layout.get_cell_centre(to_point(cell) + Point{sign * (offset.x + 0.9F * ease::in_out(progress)), offset.y});
      canvas.fill_rounded_rect(Rect::from_centre(centre, layout.cell_size * 0.45F, layout.cell_size * 0.07F),
                               layout.cell_size, kWhite.scale_alpha(ease::pulse(progress)));
    }
  }
}

}  // namespace brolly::match3
