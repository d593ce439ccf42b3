#pragma once

#include "app/session/daily_overview.hpp"
#include "ui/draw_context.hpp"

namespace brolly::app {

/// Draws a button that opens the challenge of `date`, with its state, its medal and its par. It adapts to any `rect`
/// from 170 by 90 or 480 by 48 units.
void draw_daily_card(ui::DrawContext& context, Rect rect, GameController& controller, Date date,
                     const DailyEntry& entry);

}  // namespace brolly::app
