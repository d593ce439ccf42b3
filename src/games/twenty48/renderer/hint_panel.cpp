#include "games/twenty48/renderer/hint_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "games/twenty48/renderer/advice_text.hpp"
#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/labels.hpp"
#include "games/twenty48/renderer/panel_card.hpp"

namespace brolly::twenty48 {
namespace {

/// Non-linear, because `relative_regret` ranges from about 0.0001 to 1.
float get_bar_fraction(float relative_regret) { return 1 / (1 + std::sqrt(relative_regret / 0.05F)); }

/// Adds a bar and the direction's name if `rect` has room for them.
void draw_move_grade(ui::DrawContext& context, Rect rect, const MoveEvaluations& evaluations, Direction direction,
                     float bar_scale) {
  const bool is_legal = evaluations.get_value(direction).has_value();
  const bool is_wide = rect.width > 140;
  const MoveGrade grade = evaluations.get_grade(direction);
  const Colour text_colour = is_legal ? context.theme.text : context.theme.muted_text;
  const Colour grade_colour = is_legal ? get_grade_colour(grade, context.theme) : context.theme.muted_text;
  rect = rect.clamp_size(rect.width, 34);
  if (rect.height >= 28) {
    ui::draw_progress_bar(context, rect.cut_bottom(7, 2),
                          is_legal ? bar_scale * get_bar_fraction(evaluations.get_relative_regret(direction)) : 0,
                          grade_colour);
  }
  draw_arrow(context, rect.cut_left(18, 6).clamp_size(18, 18), direction, text_colour);
  if (is_wide) {
    const Rect label_rect{rect.x, rect.y, rect.width * 0.52F, rect.height};
    rect.cut_left(
        context.canvas.draw_text(get_direction_label(direction), label_rect, {.size = 17, .colour = text_colour}), 4);
  }
  context.canvas.draw_text(
      is_legal ? get_grade_label(grade) : tr("blocked"), rect,
      {.size = 15, .colour = grade_colour, .align = is_wide ? ui::TextAlign::right : ui::TextAlign::left});
}

void draw_move_grades(ui::DrawContext& context, Rect rect, const MoveEvaluations& evaluations, float bar_scale) {
  std::array ranking = kDirections;
  std::ranges::stable_sort(ranking, std::greater{},
                           [&](Direction direction) { return evaluations.get_value(direction); });
  for (int i = 0; i < 4; ++i) {
    const Rect cell = rect.height > 120 ? rect.get_row(i, 4, 0) : rect.get_row(i / 2, 2, 0).get_column(i % 2, 2, 10);
    draw_move_grade(context, cell, evaluations, ranking[i], bar_scale);
  }
}

}  // namespace

void draw_hint_panel(ui::DrawContext& context, const ui::HudAreas& areas, const HintPanel& panel, float bar_scale) {
  Rect content = begin_card(context, areas, 340 * context.canvas.get_text_scale());
  const ui::TextStyle heading_style{.size = 25, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  if (panel.best_move == nullptr) {
    context.canvas.draw_text(tr("Thinking…"), content.cut_top(36), heading_style);
    return;
  }
  const LocalisedText reason = format_reason(panel.best_move->reason);
  const ui::TextStyle reason_style{.size = content.height < 56 * context.canvas.get_text_scale() ? 15.0F : 16.0F,
                                   .colour = context.theme.text,
                                   .weight = ui::FontWeight::medium};
  const MoveEvaluations& evaluations = panel.best_move->evaluations;
  if (!areas.is_panel_horizontal) {
    const float grades_height = content.height >= 290 ? 164 : std::clamp(content.height - 130, 42.0F, 80.0F);
    draw_move_grades(context, content.cut_bottom(grades_height, 6), evaluations, bar_scale);
  } else if (const float grades_width = 190 * context.canvas.get_text_scale();
             !context.canvas.has_larger_text() ||
             context.canvas.measure_text_height(reason, content.width - grades_width - 12, reason_style) <=
                 content.height + 1) {
    // A long reason in larger text takes the room of the grades.
    draw_move_grades(context, content.cut_right(grades_width, 12), evaluations, bar_scale);
  }
  if (content.height >= 110) {
    const LocalisedText heading = get_hint_label(panel.best_move->entry.direction);
    const float heading_height = context.canvas.has_larger_text()
                                     ? context.canvas.measure_text_height(heading, content.width, heading_style)
                                     : 34;
    context.canvas.draw_text(heading, content.cut_top(heading_height, 4), heading_style);
  }
  if (areas.is_panel_horizontal) {
    content = content.clamp_size(content.width,
                                 context.canvas.measure_paragraph_height(reason, content.width, reason_style) + 1);
  }
  context.canvas.draw_paragraph(reason, content, reason_style);
}

}  // namespace brolly::twenty48
