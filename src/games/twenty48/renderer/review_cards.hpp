#pragma once

#include <functional>
#include <optional>

#include "games/twenty48/ai/game_analysis.hpp"
#include "ui/draw_context.hpp"

namespace brolly::twenty48 {

/// Shows the accuracy and the costliest habit.
void draw_summary_card(ui::DrawContext& context, Rect rect, const GameAnalysis& analysis,
                       const std::optional<HabitCost>& habit_cost);

/// Shows the grade of `move`, which was played from `state`, with its reason, and afterstates if `rect` is large
/// enough. `move` is null for the final state.
void draw_comment_card(ui::DrawContext& context, Rect rect, const GameState& state, const EvaluatedMove* move,
                       bool is_turning_point);

void draw_key_move_button(ui::DrawContext& context, Rect rect, const EvaluatedMove& move, bool is_turning_point,
                          bool is_selected, std::function<void()> on_activate);

/// Whether the summary card in `summary_rect` shows the advice for the costliest habit.
[[nodiscard]] bool has_room_for_advice(Rect summary_rect);
/// Draws the advice for `habit` in the spare room of the last board's comment card.
void draw_habit_advice(ui::DrawContext& context, Rect comment_rect, Habit habit);

}  // namespace brolly::twenty48
