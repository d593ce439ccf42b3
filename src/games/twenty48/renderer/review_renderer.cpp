#include "games/twenty48/renderer/review_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/labels.hpp"
#include "games/twenty48/renderer/move_markers.hpp"
#include "games/twenty48/renderer/review_cards.hpp"
#include "games/twenty48/renderer/review_layout.hpp"
#include "ui/axis_chart.hpp"
#include "ui/layout.hpp"

namespace brolly::twenty48 {
namespace {

void draw_value_chart(ui::DrawContext& context, Rect rect, const ReviewModel& model, const ReviewCallbacks& callbacks) {
  Rect chart_rect = rect.inset(14, 10);
  const Rect heading = chart_rect.cut_top(20, 2).inset(4, 0);
  const Rect plot = ui::get_plot_area(context.canvas, chart_rect);
  const std::int64_t move_count = std::max<std::int64_t>(model.final_state.move_count, 1);
  const float move_width = plot.width / static_cast<float>(move_count);
  const auto on_drag = [on_select = callbacks.on_select, plot, move_width](Point position) {
    on_select(std::lround((position.x - plot.x) / move_width));
  };
  const ui::WidgetState widget = context.focus.add_widget({.bounds = rect,
                                                           .on_activate = [] {},
                                                           .has_initial_focus = true,
                                                           .on_adjust = callbacks.on_scrub,
                                                           .on_drag = on_drag});
  ui::draw_panel(context, rect);
  if (widget.is_focused) {
    ui::draw_focus_ring(context, rect, ui::kCornerRadius);
  }
  context.canvas.draw_text(tr("Your prospects, compared with a new game"), heading,
                           {.size = 15, .colour = context.theme.muted_text});
  const std::vector<double>& percentages = model.chart_percentages;
  const int max_percent =
      20 * static_cast<int>(std::ceil(std::ranges::fold_left(percentages, 100.0, std::ranges::max) / 20));
  ui::draw_axis_chart(context, chart_rect,
                      {.percentages = percentages,
                       .max_percent = max_percent,
                       .first_x = 0,
                       .last_x = move_count,
                       .x_title = tr("Moves"),
                       .colour = context.theme.positive});
  const auto get_x = [&](auto move_index) { return plot.x + move_width * static_cast<float>(move_index); };
  const float cursor_x = get_x(model.selected_index);
  context.canvas.fill_rounded_rect({cursor_x - 1, plot.y, 2, plot.height}, 1, context.theme.text);
  context.canvas.fill_circle({cursor_x, plot.get_bottom()}, 5, context.theme.text);
  for (const std::size_t index : model.key_move_indices) {
    const Point position{get_x(index),
                         plot.get_bottom() - plot.height * static_cast<float>(percentages[index] / max_percent)};
    context.canvas.fill_circle(position, 8, context.theme.surface);
    context.canvas.fill_circle(position, 6,
                               get_grade_colour(model.analysis.get_moves()[index].get_grade(), context.theme));
  }
}

void draw_analysis_progress(ui::DrawContext& context, Rect rect, const ReviewModel& model,
                            const ReviewCallbacks& callbacks) {
  ui::draw_panel(context, rect);
  Rect content = rect.inset(18, 10).clamp_size(rect.width, 48);
  ui::draw_button(context, content.cut_right(context.canvas.has_larger_text() ? 150 : 140, 18),
                  {.label = tr("Cancel"), .icon = "close", .on_activate = callbacks.on_close});
  const std::int64_t move_count = model.final_state.move_count;
  context.canvas.draw_text(
      tr("Rating move {} of {}", std::min(model.get_evaluated_count() + 1, move_count), move_count),
      content.cut_top(30, 4), {.size = 17, .colour = context.theme.text});
  ui::draw_progress_bar(context, content.cut_top(10),
                        static_cast<float>(model.get_evaluated_count()) / static_cast<float>(move_count),
                        context.theme.positive);
}

void draw_key_moves(ui::DrawContext& context, Rect row, const ReviewModel& model, const ReviewCallbacks& callbacks) {
  const std::vector<std::size_t>& indices = model.key_move_indices;
  for (int rank = 0; rank < std::ssize(indices); ++rank) {
    const auto move_index = static_cast<std::int64_t>(indices[rank]);
    draw_key_move_button(context, row.get_column(rank, static_cast<int>(indices.size()), 10),
                         model.analysis.get_moves()[indices[rank]], rank == 0, move_index == model.selected_index,
                         [on_select = callbacks.on_select, move_index] { on_select(move_index); });
  }
}

void draw_navigation_buttons(ui::DrawContext& context, Rect row, const ReviewModel& model,
                             const ReviewCallbacks& callbacks) {
  const auto make_scrub_button = [&](const LocalisedText& label, const char* icon, Command shortcut, int sign,
                                     bool is_enabled) {
    return ui::Button{.label = label,
                      .icon = icon,
                      .shortcut = shortcut,
                      .on_activate = std::bind_front(callbacks.on_scrub, sign),
                      .is_enabled = is_enabled,
                      .is_repeatable = true};
  };
  const std::array scrub_buttons{
      make_scrub_button(tr("Previous move"), "undo", Command::undo, -1, model.selected_index > 0),
      make_scrub_button(tr("Next move"), "redo", Command::redo, 1, model.selected_index < model.get_evaluated_count())};
  ui::draw_button_row(context, row.cut_left(row.width > 480 * context.canvas.get_text_scale() ? 170 : 118, 10),
                      scrub_buttons);
  ui::draw_button(context, row,
                  {.label = tr("Try from here"),
                   .icon = "restart",
                   .on_activate = callbacks.on_rewind,
                   .is_enabled = !is_over(model.get_selected_state())});
}

}  // namespace

void draw_review_screen(ui::DrawContext& context, const ReviewModel& model, const ReviewCallbacks& callbacks) {
  const ReviewLayout layout =
      compute_review_layout(ui::begin_page(context, tr("Review"), callbacks.on_close),
                            model.is_analysing || !model.key_move_indices.empty(), context.canvas.get_text_scale());
  const EvaluatedMove* move = model.get_selected_move();
  const GameState& state = model.get_selected_state();
  const BoardLayout board_layout(context.canvas, layout.board, state.board.get_size());
  draw_board(context, board_layout, state.board, model.animation);
  if (move != nullptr) {
    draw_move_markers(context, board_layout, *move, model.animation.is_running() ? 0 : 1);
  }
  const bool is_turning_point =
      !model.key_move_indices.empty() && std::cmp_equal(model.key_move_indices.front(), model.selected_index);
  draw_comment_card(context, layout.comment, state, move, is_turning_point);
  if (move == nullptr && !model.is_analysing && model.costliest_habit && !has_room_for_advice(layout.summary)) {
    draw_habit_advice(context, layout.comment, model.costliest_habit->habit);
  }
  draw_value_chart(context, layout.chart, model, callbacks);
  draw_navigation_buttons(context, layout.buttons, model, callbacks);
  if (model.is_analysing) {
    draw_analysis_progress(context, layout.summary, model, callbacks);
    return;
  }
  draw_summary_card(context, layout.summary, model.analysis, model.costliest_habit);
  if (layout.key_moves) {
    draw_key_moves(context, *layout.key_moves, model, callbacks);
  }
}

}  // namespace brolly::twenty48
