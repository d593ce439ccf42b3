#pragma once

#include "games/twenty48/ai/game_analysis.hpp"
#include "games/twenty48/renderer/board_layout.hpp"
#include "ui/draw_context.hpp"

namespace brolly::twenty48 {

/// Highlights the tiles of the reason of `move`. Marks `move` on the edge of the board, and also the best move if
/// `move` is graded weak or worse.
void draw_move_markers(ui::DrawContext& context, const BoardLayout& layout, const EvaluatedMove& move,
                       float highlight_opacity);

}  // namespace brolly::twenty48
