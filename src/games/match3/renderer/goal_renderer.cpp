#include "games/match3/renderer/goal_renderer.hpp"

#include <algorithm>
#include <functional>

#include "games/match3/renderer/piece_renderer.hpp"
#include "ui/widgets.hpp"

namespace brolly::match3 {

LocalisedText get_goal_verb(GoalKind kind) {
  switch (kind) {
    case GoalKind::striped:
    case GoalKind::bomb:
    case GoalKind::rainbow: return tr("Set off");
    case GoalKind::egg: return tr("Bring down");
    case GoalKind::mud: return tr("Wash away");
    case GoalKind::crate: return tr("Break");
    case GoalKind::cage: return tr("Set free");
    case GoalKind::vine: return tr("Cut");
    case GoalKind::cub: return tr("Lead home");
    default: return tr("Collect");
  }
}

namespace {

/// Draws the remaining count, or a tick if `goal` is met.
void draw_goal_count(ui::DrawContext& context, Rect rect, const Goal& goal, ui::TextAlign align) {
  constexpr float kSize = 28;
  if (goal.is_met()) {
    ui::draw_icon(context, "check", align == ui::TextAlign::left ? rect.cut_left(kSize) : rect, context.theme.positive);
    return;
  }
  context.canvas.draw_text(
      goal.remaining_count, rect,
      {.size = kSize, .colour = context.theme.text, .weight = ui::FontWeight::heavy, .align = align});
}

}  // namespace

std::vector<GoalIconRect> draw_goals(ui::DrawContext& context, Rect rect, std::span<const Goal> goals) {
  std::vector<GoalIconRect> goal_icons;
  for (const Goal& goal : goals) {
    Rect column = rect.get_column(static_cast<int>(goal_icons.size()), static_cast<int>(goals.size()), 4);
    const Rect icon_rect =
        column
            .cut_left(std::min({56.0F, column.height, column.width / 2 / context.canvas.get_text_scale()}),
                      column.width > 80 ? 6 : 2)
            .fit_aspect(1);
    context.canvas.draw_svg(get_goal_svg_name(goal.kind), icon_rect);
    draw_goal_count(context, column, goal, ui::TextAlign::left);
    goal_icons.push_back({goal.kind, icon_rect});
  }
  return goal_icons;
}

void draw_goal_tiles(ui::DrawContext& context, Rect rect, std::span<const Goal> goals) {
  constexpr float kMaxTileWidth = 112;
  const auto goal_count = static_cast<int>(goals.size());
  rect = rect.clamp_size(kMaxTileWidth * context.canvas.get_text_scale() * static_cast<float>(goal_count), rect.height);
  for (int index = 0; index < goal_count; ++index) {
    const Goal& goal = goals[index];
    const Rect tile = rect.get_column(index, goal_count, 6);
    context.canvas.fill_rounded_rect(tile, 14, mix(context.theme.surface, context.theme.inset_surface, 0.6F));
    Rect content = tile.inset(4);
    context.canvas.draw_text(get_goal_verb(goal.kind), content.cut_top(context.canvas.has_larger_text() ? 20 : 18),
                             {.size = 14, .colour = context.theme.muted_text, .align = ui::TextAlign::centre});
    draw_goal_count(context, content.cut_bottom(context.canvas.has_larger_text() ? 32 : 28), goal,
                    ui::TextAlign::centre);
    context.canvas.draw_svg(get_goal_svg_name(goal.kind), content);
  }
}

void draw_open_goals(ui::DrawContext& context, Rect rect, std::vector<Goal> goals) {
  std::erase_if(goals, std::mem_fn(&Goal::is_met));
  context.canvas.draw_text(
      tr("Still to do"), rect.cut_top(24, 4),
      {.colour = context.theme.muted_text, .weight = ui::FontWeight::medium, .align = ui::TextAlign::centre});
  draw_goal_tiles(context, rect, goals);
}

void draw_hard_label(render::Canvas& canvas, Rect row, render::TextAlign align) {
  const float growth = row.height * (canvas.get_text_scale() - 1);
  ui::draw_pill_label(canvas, row.inset(align == render::TextAlign::left ? 0 : -6 * growth, -growth / 2), tr("Hard"),
                      {.size = row.height * 0.68F, .colour = kWhite, .weight = ui::FontWeight::heavy, .align = align},
                      kHardLevelColour);
}

}  // namespace brolly::match3
