#include "games/match3/renderer/editor_panels.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/renderer/icon_grid.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "games/match3/rules/level_brush.hpp"
#include "ui/buttons.hpp"

namespace brolly::match3 {
namespace {

constexpr float kFieldRowHeight = 40;
constexpr float kFieldRowGap = 9;
constexpr float kStepperWidth = 152;
constexpr int kGoalKindCount = std::to_underlying(GoalKind::cub) + 1;

/// Removes the first of a panel's two parts from `area`: its left half if it is wide, or else `height` from its top.
Rect cut_panel_part(Rect& area, float height) {
  return area.width > area.height * 1.5F ? area.cut_left(area.width / 2 - 10, 20) : area.cut_top(height, 12);
}

/// Removes the caption's row from the top of `area`.
void draw_grid_caption(ui::DrawContext& context, Rect& area, const LocalisedText& text) {
  const ui::TextStyle style{.size = 15, .colour = context.theme.muted_text};
  const float height =
      context.canvas.has_larger_text() ? context.canvas.measure_text_height(text, area.width, style) : 20;
  context.canvas.draw_text(text, area.cut_top(height, 6), style);
}

/// Returns the part of `row` that is left for a label.
Rect draw_stepper(ui::DrawContext& context, Rect row, const NumberField& field, const EditorPanelControls& controls) {
  Rect stepper = row.cut_right(kStepperWidth, 6);
  const auto draw_step_button = [&](Rect rect, int step) {
    const auto set_value = [field, step](Level& level) {
      field.set_value(level, std::clamp(field.value + step, field.min, field.max));
    };
    ui::draw_button(context, rect,
                    {.icon = step < 0 ? "minus" : "plus",
                     .on_activate = std::bind_front(controls.on_edit, set_value),
                     .is_enabled = field.value != (step < 0 ? field.min : field.max)});
  };
  draw_step_button(stepper.cut_left(kFieldRowHeight, 6), -1);
  const Rect increment_rect = stepper.cut_right(kFieldRowHeight, 6);
  const ui::ButtonSurface value_rect =
      ui::draw_card_button(context, {.bounds = stepper, .on_activate = std::bind_front(controls.on_type_number, field)},
                           context.theme.background, 10);
  context.canvas.draw_text(field.value, value_rect.inset(4, 0),
                           {.size = 20, .colour = context.theme.text, .align = ui::TextAlign::centre});
  draw_step_button(increment_rect, 1);
  return row;
}

void add_animal_kind(Level& level, AnimalKind animal) {
  if (!std::ranges::contains(level.animal_kinds, animal)) {
    level.animal_kinds.push_back(animal);
  }
}

void toggle_goal(GoalKind kind, Level& level) {
  if (std::erase_if(level.goals, [kind](const Goal& goal) { return goal.kind == kind; }) > 0) {
    return;
  }
  if (is_animal(kind)) {
    add_animal_kind(level, static_cast<AnimalKind>(kind));
  }
  level.goals.push_back({kind, is_animal(kind) ? 20 : 2});
}

void toggle_animal_kind(AnimalKind animal, Level& level) {
  if (std::erase(level.animal_kinds, animal) == 0) {
    add_animal_kind(level, animal);
  }
}

void draw_goal_row(ui::DrawContext& context, Rect row, const Goal& goal, std::size_t goal_index,
                   const EditorPanelControls& controls) {
  context.canvas.draw_svg(get_goal_svg_name(goal.kind), row.cut_left(row.height, 6));
  if (is_obstacle(goal.kind)) {
    const bool is_missing = goal.remaining_count == 0;
    context.canvas.draw_text(is_missing ? tr("Paint some first") : tr("All {}", goal.remaining_count),
                             row.cut_right(kStepperWidth, 6),
                             {.size = 17,
                              .colour = is_missing ? context.theme.warning : context.theme.text,
                              .align = ui::TextAlign::centre});
  } else {
    row = draw_stepper(context, row,
                       {tr("How many?"), goal.remaining_count, 1, kMaxGoalAmount,
                        [goal_index](Level& level, int count) { level.goals.at(goal_index).remaining_count = count; }},
                       controls);
  }
  if (row.width > 90) {
    context.canvas.draw_text(get_goal_verb(goal.kind), row, {.size = 17, .colour = context.theme.text});
  }
}

void draw_animal_toggles(ui::DrawContext& context, Rect area, const Level& level, const EditorPanelControls& controls) {
  draw_grid_caption(context, area, tr("Choose four or more animals"));
  const IconGrid grid{area, kAnimalKinds.size()};
  for (const AnimalKind animal : kAnimalKinds) {
    const bool is_selected = std::ranges::contains(level.animal_kinds, animal);
    const Rect icon_rect =
        grid.draw_item(context, std::to_underlying(animal),
                       {.on_activate = std::bind_front(controls.on_edit, std::bind_front(toggle_animal_kind, animal)),
                        .is_enabled = !is_selected || level.animal_kinds.size() > kMinAnimalKindCount},
                       is_selected);
    context.canvas.draw_svg(get_goal_svg_name(to_goal_kind(animal)), icon_rect, {.opacity = is_selected ? 1 : 0.5F});
  }
}

/// Draws two animals with an arrow between them.
void draw_share_picture(ui::DrawContext& context, Rect row) {
  context.canvas.draw_svg("match3/animals/fox_happy", row.cut_left(row.height));
  context.canvas.draw_svg("match3/animals/rabbit_happy", row.cut_right(row.height));
  ui::draw_icon(context, "arrow", row.scale_by(0.5F), context.theme.positive);
}

}  // namespace

void draw_goals_panel(ui::DrawContext& context, Rect area, const Level& level, const EditorPanelControls& controls) {
  Rect grid_area = cut_panel_part(area, area.height - kMaxGoalCount * (kFieldRowHeight + kFieldRowGap) - 3);
  draw_grid_caption(context, grid_area, tr("Choose up to four goals"));
  const IconGrid grid{grid_area, kGoalKindCount};
  for (int index = 0; index < kGoalKindCount; ++index) {
    const auto kind = static_cast<GoalKind>(index);
    const bool is_selected = std::ranges::contains(level.goals, kind, &Goal::kind);
    const bool is_enabled = is_selected || level.goals.size() < kMaxGoalCount;
    const Rect icon_rect =
        grid.draw_item(context, index,
                       {.on_activate = std::bind_front(controls.on_edit, std::bind_front(toggle_goal, kind)),
                        .is_enabled = is_enabled},
                       is_selected);
    context.canvas.draw_svg(get_goal_svg_name(kind), icon_rect, {.opacity = is_enabled ? 1 : 0.35F});
  }
  for (std::size_t index = 0; index < kMaxGoalCount; ++index) {
    const Rect row = area.cut_top(kFieldRowHeight, kFieldRowGap);
    if (index < level.goals.size()) {
      draw_goal_row(context, row, level.goals[index], index, controls);
    } else {
      context.canvas.stroke_rounded_rect(row, 12, 2, context.theme.inset_surface);
    }
  }
}

void draw_setup_panel(ui::DrawContext& context, Rect area, const Level& level, const EditorPanelControls& controls) {
  const int row_count = level.layout.get_row_count();
  const int column_count = level.layout.get_column_count();
  const std::array fields{
      NumberField{tr("Moves"), level.move_limit, 1, kMaxLevelMoveLimit,
                  [](Level& edited, int count) { edited.move_limit = count; }},
      NumberField{tr("Width"), column_count, kMinBoardSize, kMaxBoardSize,
                  [=](Level& edited, int count) { edited.layout = resize_layout(edited.layout, row_count, count); }},
      NumberField{tr("Height"), row_count, kMinBoardSize, kMaxBoardSize, [=](Level& edited, int count) {
                    edited.layout = resize_layout(edited.layout, count, column_count);
                  }}};
  Rect rows = cut_panel_part(area, (fields.size() + 1) * (kFieldRowHeight + kFieldRowGap));
  const std::array text_buttons{ui::Button{.label = tr("Name"),
                                           .icon = "pencil",
                                           .on_activate = std::bind_front(controls.on_type_text, LevelTextField::name)},
                                ui::Button{.label = tr("Tip"),
                                           .icon = "hint",
                                           .on_activate = std::bind_front(controls.on_type_text, LevelTextField::tip)}};
  ui::draw_button_row(context, rows.cut_top(kFieldRowHeight, kFieldRowGap + 4), text_buttons);
  for (const NumberField& field : fields) {
    const Rect label_rect = draw_stepper(context, rows.cut_top(kFieldRowHeight, kFieldRowGap), field, controls);
    context.canvas.draw_text(field.label, label_rect.inset(-2, 0), {.size = 17, .colour = context.theme.text});
  }
  draw_animal_toggles(context, area, level, controls);
}

void draw_share_panel(ui::DrawContext& context, Rect area, bool is_playable, const EditorPanelControls& controls) {
  const std::array buttons{
      ui::Button{
          .label = tr("Copy code"), .icon = "copy", .on_activate = controls.on_copy_code, .is_enabled = is_playable},
      ui::Button{.label = tr("Save as a file"),
                 .icon = "export",
                 .on_activate = controls.on_export_file,
                 .is_enabled = is_playable}};
  const float buttons_height = ui::get_button_grid_height(buttons.size(), 1);
  ui::draw_button_grid(context, cut_panel_part(area, buttons_height).cut_top(buttons_height), buttons, 1);
  const float text_height = context.canvas.draw_paragraph(
      tr("Send the code to a friend. They paste it anywhere in the arcade with Ctrl+V, or "
         "drop the file on the window."),
      area.inset(0, 4), {.size = 17, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
  area.cut_top(text_height + ui::kGap);
  if (area.height >= 56) {
    draw_share_picture(context, area.clamp_size(area.width, 120).fit_aspect(3));
  }
}

}  // namespace brolly::match3
