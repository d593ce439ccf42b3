#include "games/match3/renderer/editor_renderer.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "games/match3/renderer/background.hpp"
#include "games/match3/renderer/brush_palette.hpp"
#include "games/match3/renderer/layout_renderer.hpp"
#include "ui/layout.hpp"

namespace brolly::match3 {
namespace {

struct EditorAreas {
  Rect board;
  Rect status;
  Rect panel;
  Rect buttons;
};

/// The panel is beside the board, or below it in a tall window.
EditorAreas compute_editor_areas(Rect area, float text_scale) {
  const bool is_tall = area.height > area.width * 1.25F;
  Rect side = is_tall ? area.cut_bottom(290 + ui::kButtonHeight + ui::kGap, ui::kGap)
                      : area.cut_right(std::clamp(area.width * 0.38F, 272.0F, 440.0F), ui::kGap);
  const Rect buttons = side.cut_bottom(ui::kButtonHeight, ui::kGap);
  const float status_height = 84 * text_scale * (area.width < 400 ? text_scale : 1);
  const Rect status = area.cut_bottom(status_height, 8).clamp_size(560, status_height);
  return {.board = area, .status = status, .panel = side, .buttons = buttons};
}

void draw_editor_panel(ui::DrawContext& context, Rect rect, const Level& level, const EditorPage& page,
                       const EditorControls& controls) {
  ui::draw_panel(context, rect);
  context.is_on_surface = true;
  Rect area = rect.inset(rect.width < 300 ? 10 : 16);
  const std::array labels{tr("Paint"), tr("Goals"), tr("Setup"), tr("Share")};
  const int row_length = rect.width < (context.canvas.has_larger_text() ? 460.0F : 300.0F) ? 2 : 4;
  for (int first_index = 0; first_index < std::ssize(labels); first_index += row_length) {
    ui::draw_segmented_control(
        context, area.cut_top(row_length == 2 ? 34 : 40, 9), std::span{labels}.subspan(first_index, row_length),
        std::to_underlying(page.tab) - first_index, [on_select = controls.on_select_tab, first_index](int index) {
          on_select(static_cast<EditorTab>(first_index + index));
        });
  }
  area.cut_top(5);
  switch (page.tab) {
    case EditorTab::paint: draw_brush_palette(context, area, page.brush_index, controls.panel.on_select_brush); break;
    case EditorTab::goals: draw_goals_panel(context, area, level, controls.panel); break;
    case EditorTab::setup: draw_setup_panel(context, area, level, controls.panel); break;
    case EditorTab::share: draw_share_panel(context, area, !page.problem, controls.panel); break;
  }
  context.is_on_surface = false;
}

/// Each cell is a widget, so the focus is the keyboard's cursor.
void draw_editor_board(ui::DrawContext& context, Rect area, const Board& board, const EditorPage& page,
                       const EditorControls& controls) {
  const BoardLayout layout = draw_level_layout(context.canvas, area, board);
  const auto on_drag = [layout, on_drag_to_cell = controls.on_drag_to_cell](Point position) {
    if (const std::optional<Cell> cell = layout.find_cell_at(position)) {
      on_drag_to_cell(*cell);
    }
  };
  const float radius = layout.cell_size * 0.18F;
  for (const Cell cell : board.get_cells()) {
    const Rect rect = layout.get_cell_rect(cell);
    const ui::WidgetState state = context.focus.add_widget(
        {.bounds = rect,
         .on_activate = std::bind_front(controls.on_activate_cell, cell),
         .has_initial_focus = cell == Cell{board.get_row_count() / 2, board.get_column_count() / 2},
         .on_drag = on_drag});
    if (page.problem && std::ranges::contains(page.problem->cells, cell)) {
      context.canvas.stroke_rounded_rect(rect, radius, 3, ui::kCoral);
    }
    if (state.is_hovered || state.is_focused) {
      context.canvas.stroke_rounded_rect(rect.inset(-2), radius + 2, 6, ui::kNavy);
      context.canvas.stroke_rounded_rect(rect.inset(-1), radius + 1, 4, state.is_focused ? ui::kGold : kWhite);
    }
  }
}

void draw_skill_ratings(ui::DrawContext& context, Rect area, const SkillRatings& ratings) {
  const LocalisedText heading =
      tr_count("Bot-rated: games won of {}", "Bot-rated: games won of {}", BackgroundRating::kGameCount);
  const ui::TextStyle heading_style{.size = 14, .colour = context.theme.muted_text};
  const float text_scale = context.canvas.get_text_scale();
  const float heading_height =
      context.canvas.has_larger_text() ? context.canvas.measure_text_height(heading, area.width, heading_style) : 20;
  area = area.clamp_size(area.width, heading_height + 52 * text_scale);
  context.canvas.draw_text(heading, area.cut_top(heading_height, 4), heading_style);
  for (const Skill skill : kSkills) {
    const std::optional<LevelDifficulty>& rating = ratings.at(std::to_underlying(skill));
    Rect column = area.get_column(std::to_underlying(skill), kSkills.size(), area.width < 400 ? 4 : 20);
    // A narrow column has the percentage beside the bar, instead of beside the name.
    const bool is_narrow = column.width < 130 * text_scale;
    const bool is_small = column.width < 130;
    Rect bar = is_narrow ? column.cut_bottom(is_small ? 14 * text_scale : 26, 2) : column.cut_bottom(8, 2);
    context.canvas.draw_text(
        rating ? LocalisedText::from_percent(rating->get_win_percent()) : LocalisedText::from_verbatim("…"),
        is_narrow ? bar.cut_right((is_small ? 42.0F : 56.0F) * text_scale, 2) : column.cut_right(56 * text_scale, 2),
        {.size = is_small ? 14.0F : 19.0F,
         .colour = context.theme.text,
         .weight = ui::FontWeight::heavy,
         .align = ui::TextAlign::right});
    context.canvas.draw_text(get_skill_title(skill), column,
                             {.size = is_small ? 13.0F : 17.0F, .colour = context.theme.text});
    const auto win_rate = static_cast<float>(rating ? rating->get_win_rate() : 0);
    ui::draw_progress_bar(context, bar.clamp_size(bar.width, 8), win_rate,
                          win_rate < 0.25F ? ui::kCoral : context.theme.positive);
  }
}

}  // namespace

void draw_editor(ui::DrawContext& context, const Level& level, const EditorPage& page, const SkillRatings& ratings,
                 const EditorControls& controls) {
  draw_background(context, {});
  EditorAreas areas =
      compute_editor_areas(ui::begin_page(context, {}, controls.on_back, false), context.canvas.get_text_scale());
  Rect title_rect = ui::get_title_area(context);
  draw_custom_level_name(context, title_rect, level, 32);

  // A widget keeps the focus by its index, so the buttons precede the panel, whose widget count varies.
  const float history_button_width = areas.buttons.width < 400 ? 56 : 92;
  ui::draw_button(context, areas.buttons.cut_left(history_button_width, 9), controls.undo_button);
  ui::draw_button(context, areas.buttons.cut_left(history_button_width, 9), controls.redo_button);
  draw_editor_panel(context, areas.panel, level, page, controls);
  draw_editor_board(context, areas.board, level.layout, page, controls);
  // After the board, which takes the initial focus.
  ui::draw_button(context, areas.buttons, controls.play_button);

  ui::draw_panel(context, areas.status);
  const Rect status_area = areas.status.inset(areas.status.width < 400 ? 7 : 16, 11);
  if (page.problem) {
    context.canvas.draw_paragraph(page.problem->message, status_area, {.size = 18, .colour = context.theme.warning});
  } else {
    draw_skill_ratings(context, status_area, ratings);
  }
}

}  // namespace brolly::match3
