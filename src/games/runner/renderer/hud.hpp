#pragma once

#include "games/runner/renderer/runner_renderer.hpp"
#include "ui/draw_context.hpp"

namespace brolly::runner {

/// Draws the distance, the goals, the race gap and the missions on the left, and the pause button, the coins, the style
/// score and the power-up timers on the right.
void draw_hud(ui::DrawContext& context, const RenderInputs& inputs);

}  // namespace brolly::runner
