#pragma once

#include "core/time.hpp"
#include "games/match3/renderer/board_layout.hpp"

namespace brolly::match3 {

/// Draws the border, the tiles, the water and the mud of `terrain`, leaving out its holes.
void draw_board_background(render::Canvas& canvas, const BoardLayout& layout, const Board& terrain, Colour fill_colour,
                           Colour border_colour);
/// Draws flames along the top and sides of the board. `intensity` is from 0 to 1, and `time` drives the flicker.
void draw_fever_flames(render::Canvas& canvas, const BoardLayout& layout, float intensity, Duration time);
/// Draws a bar below the board that is filled to `fraction`.
void draw_timer_bar(render::Canvas& canvas, const BoardLayout& layout, float fraction, Colour colour);

}  // namespace brolly::match3
