#pragma once

#include "games/twenty48/renderer/board_animation.hpp"
#include "games/twenty48/renderer/board_layout.hpp"
#include "games/twenty48/rules/board.hpp"
#include "ui/draw_context.hpp"

namespace brolly::twenty48 {

void draw_board(ui::DrawContext& context, const BoardLayout& layout, const Board& board,
                const BoardAnimation& animation = {});

void draw_arrow(ui::DrawContext& context, Rect rect, Direction direction, Colour colour);
/// Draws a white arrow on a disc of `colour`.
void draw_direction_badge(ui::DrawContext& context, Rect rect, Direction direction, Colour colour);
/// Draws a direction badge on the edge of the board that `direction` points to.
void draw_edge_badge(ui::DrawContext& context, const BoardLayout& layout, Direction direction, Colour colour);

}  // namespace brolly::twenty48
