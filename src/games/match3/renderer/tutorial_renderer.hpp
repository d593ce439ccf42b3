#pragma once

#include "ui/draw_context.hpp"

// The illustrations of the tutorial pages. Each fills `rect`.
namespace brolly::match3 {

void draw_swap_illustration(ui::DrawContext& context, Rect rect);
void draw_specials_illustration(ui::DrawContext& context, Rect rect);
void draw_special_pair_illustration(ui::DrawContext& context, Rect rect);
void draw_mud_and_egg_illustration(ui::DrawContext& context, Rect rect);
void draw_obstacles_illustration(ui::DrawContext& context, Rect rect);
void draw_stream_and_burrow_illustration(ui::DrawContext& context, Rect rect);
void draw_cub_illustration(ui::DrawContext& context, Rect rect);
void draw_boosters_illustration(ui::DrawContext& context, Rect rect);
void draw_versus_illustration(ui::DrawContext& context, Rect rect);
void draw_fever_illustration(ui::DrawContext& context, Rect rect);

}  // namespace brolly::match3
