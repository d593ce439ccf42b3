#pragma once

#include <optional>

#include "core/date.hpp"
#include "games/twenty48/rules/board.hpp"
#include "ui/draw_context.hpp"

// The pictures of the launcher, the mode menu and Recent games. Each fills `rect`.
namespace brolly::twenty48 {

void draw_launcher_card(ui::DrawContext& context, Rect rect);
void draw_classic_picture(ui::DrawContext& context, Rect rect, int board_size);
void draw_puzzles_picture(ui::DrawContext& context, Rect rect);
void draw_sprint_picture(ui::DrawContext& context, Rect rect);
/// `target_tile` is one of kSprintTargets.
void draw_sprint_target_picture(ui::DrawContext& context, Rect rect, Tile target_tile);
void draw_daily_picture(ui::DrawContext& context, Rect rect, std::optional<Date> date);

void draw_thumbnail(ui::DrawContext& context, Rect rect, const Board& board);

}  // namespace brolly::twenty48
