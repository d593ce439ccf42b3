#include "games/twenty48/renderer/board_renderer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/twenty48/renderer/tile_palette.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "ui/widgets.hpp"

namespace brolly::twenty48 {
namespace {

constexpr float kMinVisibleScale = 0.1F;

void draw_board_background(ui::DrawContext& context, const BoardLayout& layout) {
  const BoardStyle style = get_board_style(context.preferences.tile_palette, context.theme.is_dark);
  const Rect bounds = layout.get_bounds();
  const float radius = layout.get_corner_radius();
  context.canvas.fill_rounded_rect(bounds.translate_by({0, bounds.height / 120}), radius, context.theme.shadow);
  context.canvas.fill_rounded_rect(bounds, radius, style.frame);
  for (const Cell cell : CellRange{layout.get_board_size(), layout.get_board_size()}) {
    const Rect rect = layout.get_tile_rect(to_point(cell));
    context.canvas.fill_rounded_rect(rect, rect.width * kTileRadiusFraction, style.empty_cell);
  }
}

}  // namespace

void draw_board(ui::DrawContext& context, const BoardLayout& layout, const Board& board,
                const BoardAnimation& animation) {
  draw_board_background(context, layout);
  for (const TileSprite& sprite : animation.get_sprites(board, context.preferences.has_reduced_motion)) {
    if (sprite.scale > kMinVisibleScale) {
      draw_tile(context, layout.get_tile_rect(sprite.position), sprite.tile, sprite.scale);
    }
  }
}

void draw_arrow(ui::DrawContext& context, Rect rect, Direction direction, Colour colour) {
  constexpr std::array<float, 4> kRotationDegrees{180, 0, 270, 90};
  ui::draw_icon(context, "arrow", rect, colour, kRotationDegrees[std::to_underlying(direction)]);
}

void draw_direction_badge(ui::DrawContext& context, Rect rect, Direction direction, Colour colour) {
  const Rect disc = rect.fit_aspect(1);
  context.canvas.fill_circle(disc.get_centre(), disc.width / 2, colour);
  draw_arrow(context, disc.scale_by(0.64F), direction, kWhite);
}

void draw_edge_badge(ui::DrawContext& context, const BoardLayout& layout, Direction direction, Colour colour) {
  const Rect bounds = layout.get_bounds();
  // The size and offset keep the badge clear of the tiles' numbers.
  const float diameter = std::clamp(bounds.width * 0.075F, 22.0F, 46.0F);
  const Point centre = bounds.get_centre() + get_unit_vector(direction) * (bounds.width / 2 - diameter * 0.15F);
  context.canvas.fill_circle(centre, diameter * 0.58F, context.theme.surface);
  draw_direction_badge(context, Rect::from_centre(centre, diameter, diameter), direction, colour);
}

}  // namespace brolly::twenty48
