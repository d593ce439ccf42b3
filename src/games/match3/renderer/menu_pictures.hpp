#pragma once

#include <optional>

#include "core/date.hpp"
#include "core/skill.hpp"
#include "games/match3/rules/board.hpp"
#include "ui/draw_context.hpp"

// The pictures of the mode menu and of Recent games. Each fills `rect`.
namespace brolly::match3 {

void draw_endless_picture(ui::DrawContext& context, Rect rect);
void draw_classic_picture(ui::DrawContext& context, Rect rect);
void draw_relaxed_picture(ui::DrawContext& context, Rect rect);
void draw_blitz_picture(ui::DrawContext& context, Rect rect);
void draw_levels_picture(ui::DrawContext& context, Rect rect);
void draw_versus_picture(ui::DrawContext& context, Rect rect);
/// Shows two players if `rival_skill` is empty.
void draw_opponent_picture(ui::DrawContext& context, Rect rect, std::optional<Skill> rival_skill);
void draw_daily_picture(ui::DrawContext& context, Rect rect, std::optional<Date> date);

void draw_thumbnail(ui::DrawContext& context, Rect rect, const Board& board, int world_index);

}  // namespace brolly::match3
