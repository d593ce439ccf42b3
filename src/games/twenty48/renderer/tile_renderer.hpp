#pragma once

#include "core/localised_text.hpp"
#include "games/twenty48/rules/board.hpp"
#include "ui/draw_context.hpp"

namespace brolly::twenty48 {

/// Returns the value of `tile` without digit separators.
[[nodiscard]] LocalisedText format_tile(Tile tile);

/// Fills the square `rect`, scaled by `scale` about its centre.
void draw_tile(ui::DrawContext& context, Rect rect, Tile tile, float scale = 1);
/// Fills a `rect` that is wider than high, so that the number is legible in a line of text.
void draw_tile_label(ui::DrawContext& context, Rect rect, Tile tile);

}  // namespace brolly::twenty48
