#include "games/twenty48/renderer/review_cards.hpp"

#include <utility>

#include "games/twenty48/renderer/advice_text.hpp"
#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/labels.hpp"
#include "ui/page_art.hpp"
#include "ui/widgets.hpp"

namespace brolly::twenty48 {
namespace {

void draw_move_preview(ui::DrawContext& context, Rect rect, const LocalisedText& label, const EvaluatedMove& move,
                       Direction direction) {
  context.canvas.draw_text(label, rect.cut_top(20, 2),
                           {.size = 14, .colour = context.theme.muted_text, .align = ui::TextAlign::centre});
  Board afterstate = move.entry.state.board;
  slide_tiles(afterstate, direction);
  const BoardLayout layout(context.canvas, rect, afterstate.get_size());
  draw_board(context, layout, afterstate);
}

}  // namespace

bool has_room_for_advice(Rect summary_rect) { return summary_rect.height >= 90; }

void draw_habit_advice(ui::DrawContext& context, Rect comment_rect, Habit habit) {
  Rect content = comment_rect.inset(18, 12);
  content.cut_top(96);
  context.canvas.draw_paragraph(get_habit_advice(habit), content,
                                {.size = 15, .colour = context.theme.text, .weight = ui::FontWeight::medium});
}

void draw_summary_card(ui::DrawContext& context, Rect rect, const GameAnalysis& analysis,
                       const std::optional<HabitCost>& habit_cost) {
  const ui::Theme& theme = context.theme;
  ui::draw_panel(context, rect);
  Rect content = rect.inset(18, has_room_for_advice(rect) ? 8 : 4);

  Rect accuracy = content.cut_left(context.canvas.has_larger_text() ? 120 : 92, 12).clamp_size(rect.width, 72);
  context.canvas.draw_text(tr("Accuracy"), accuracy.cut_top(22), {.size = 15, .colour = theme.muted_text});
  context.canvas.draw_text(LocalisedText::from_percent(analysis.get_accuracy_percent()), accuracy,
                           {.size = 30, .colour = theme.text, .weight = ui::FontWeight::heavy});
  context.canvas.fill_rounded_rect(content.cut_left(2, 16).inset(0, 6), 1, theme.inset_surface);
  if (!habit_cost) {
    context.canvas.draw_text(tr("No costly habit in this game"), content, {.size = 19, .colour = theme.positive});
    return;
  }
  const LocalisedText advice = has_room_for_advice(rect) ? get_habit_advice(habit_cost->habit) : LocalisedText{};
  const ui::TextStyle advice_style{.size = 15, .colour = theme.text, .weight = ui::FontWeight::medium};
  const LocalisedText title = get_habit_title(habit_cost->habit);
  const ui::TextStyle title_style{.size = 19, .colour = theme.text, .weight = ui::FontWeight::heavy};
  const float title_height =
      advice.empty() ? context.canvas.measure_text_height(title, content.width, title_style) : 26;
  content = content.clamp_size(
      content.width,
      20 + title_height +
          (advice.empty() ? 0 : context.canvas.measure_paragraph_height(advice, content.width, advice_style)));
  context.canvas.draw_text(tr_count("Costliest habit · {} move", "Costliest habit · {} moves", habit_cost->move_count),
                           content.cut_top(20), {.size = 14, .colour = theme.muted_text});
  context.canvas.draw_text(title, content.cut_top(title_height), title_style);
  context.canvas.draw_paragraph(advice, content, advice_style);
}

void draw_comment_card(ui::DrawContext& context, Rect rect, const GameState& state, const EvaluatedMove* move,
                       bool is_turning_point) {
  ui::draw_panel(context, rect);
  Rect content = rect.inset(18, 12);
  if (move != nullptr && content.width > 560 && content.height > 140) {
    const float side = context.canvas.has_larger_text() ? 108 : content.height - 22;
    if (move->get_grade() > MoveGrade::good) {
      draw_move_preview(context, content.cut_right(side, 12), tr("Better"), *move, move->reason.better_direction);
    }
    draw_move_preview(context, content.cut_right(side, 16), tr("Played"), *move, move->entry.direction);
  }
  const LocalisedText score_text = tr_count("{} point", "{} points", state.score);
  const LocalisedText move_text = move != nullptr ? tr("Move {}", state.move_count + 1) : tr("Last board");
  context.canvas.draw_text(
      LocalisedText::from_format("{} · {}", {move_text, is_turning_point ? tr("Turning point") : score_text}),
      content.cut_top(22), {.size = 15, .colour = context.theme.muted_text});
  if (move == nullptr) {
    context.canvas.draw_text(is_over(state) ? tr("The game ended here") : tr("The game goes on from here"),
                             content.cut_top(context.canvas.has_larger_text() ? 72 : 32),
                             {.size = 22, .colour = context.theme.text});
    return;
  }
  const MoveGrade grade = move->get_grade();
  context.canvas.draw_text(
      LocalisedText::from_format("{} · {}", {get_direction_label(move->entry.direction), get_grade_label(grade)}),
      content.cut_top(32, 2),
      {.size = 24, .colour = get_grade_colour(grade, context.theme), .weight = ui::FontWeight::heavy});
  context.canvas.draw_paragraph(format_reason(move->reason), content,
                                {.size = 17, .colour = context.theme.text, .weight = ui::FontWeight::medium});
}

void draw_key_move_button(ui::DrawContext& context, Rect rect, const EvaluatedMove& move, bool is_turning_point,
                          bool is_selected, std::function<void()> on_activate) {
  const Colour colour = is_selected ? ui::get_highlight_colour(context.theme) : context.theme.surface;
  Rect content =
      ui::draw_card_button(context, {.bounds = rect, .on_activate = std::move(on_activate)}, colour, 14).inset(10, 5);
  const MoveGrade grade = move.get_grade();
  if (content.width > 150) {
    draw_direction_badge(context, content.cut_left(30, 10), move.entry.direction, get_badge_colour(grade));
  }
  context.canvas.draw_text(tr("Move {}", move.entry.state.move_count + 1), content.get_row(0, 2, 0),
                           {.size = 16, .colour = context.theme.text});
  context.canvas.draw_text(is_turning_point ? tr("Turning point") : get_grade_label(grade), content.get_row(1, 2, 0),
                           {.size = 14, .colour = get_grade_colour(grade, context.theme)});
}

}  // namespace brolly::twenty48
