#pragma once

#include <optional>

#include "games/api/daily_par.hpp"
#include "ui/draw_context.hpp"

namespace brolly::app {

void draw_medal(ui::Canvas& canvas, Rect rect, games::Medal medal);

/// Draws a bar for each medal in `row`, on a surface, filled as far as `score` reaches. Each bar shows its score,
/// or its medal until `par` is known.
void draw_medal_track(ui::DrawContext& context, Rect row, const std::optional<games::DailyPar>& par, Score score);

}  // namespace brolly::app
