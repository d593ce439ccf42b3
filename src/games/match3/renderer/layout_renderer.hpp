#pragma once

#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/rules/level.hpp"
#include "ui/draw_context.hpp"

// A level as its author sees it.
namespace brolly::match3 {

void draw_hole_outline(render::Canvas& canvas, Rect cell_rect);
/// `board` may be unplayable. A random animal is drawn as a paw print.
BoardLayout draw_level_layout(render::Canvas& canvas, Rect available_area, const Board& board);
/// Draws the level's name verbatim, or a placeholder. A name that is too long for one line is wrapped.
void draw_custom_level_name(ui::DrawContext& context, Rect rect, const Level& level, float text_size);

}  // namespace brolly::match3
