#pragma once

#include "games/match3/renderer/world_theme.hpp"
#include "ui/draw_context.hpp"

// The backgrounds fill the canvas, with a day scene in the light theme and a night scene in the dark theme.
namespace brolly::match3 {

/// The first world's foreground slides down and out, then the second's slides up.
void draw_background(ui::DrawContext& context, const WorldTransition& transition);
/// Draws the sky, the ground and the plants of `world_index` in `rect` only.
void draw_scenery(ui::DrawContext& context, Rect rect, int world_index);
/// Rasterises the scenery of `world_index` ahead of a transition to it. Call it in each frame until then.
void prefetch_background(render::Canvas& canvas, int world_index);
/// Draws sky above `horizon_y`, and land with plants below it.
void draw_map_background(ui::DrawContext& context, int world_index, float horizon_y);

}  // namespace brolly::match3
