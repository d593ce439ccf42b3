#include "games/match3/renderer/level_panel.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include "ui/widgets.hpp"

namespace brolly::match3 {
namespace {

constexpr float kStarSize = 32;

/// A star is filled only once the level would give it. One whose score is reached before the goals are met is an
/// outline, and one that a booster has forfeited is locked.
void draw_meter_star(ui::DrawContext& context, Rect rect, const GameState& state, const HudModel& model, int index) {
  ui::Canvas& canvas = context.canvas;
  if (const HudModel::Star& star = model.stars.at(index); star.is_earned) {
    const bool is_pulsing = star.pulse.is_running() && !context.preferences.has_reduced_motion;
    const float scale = is_pulsing ? 1 + 0.7F * ease::pulse(star.pulse.get_progress()) : 1;
    canvas.draw_svg("star", rect, {.scale = {scale, scale}});
    return;
  }
  canvas.draw_svg("star", rect, {.tint = mix(context.theme.inset_surface, context.theme.muted_text, 0.2F)});
  if (index >= model.max_star_count) {
    ui::draw_icon(context, "lock", rect.scale_by(0.5F), context.theme.muted_text);
  } else if (index > 0 && model.score.get_value() >= state.level.star_scores.at(index - 1)) {
    canvas.draw_svg("star", rect, {.tint = ui::kGold});
    canvas.draw_svg("star", rect.scale_by(0.62F), {.tint = context.theme.surface});
  }
}

/// The bar shows the score's progress toward the second and the third star.
void draw_star_meter(ui::DrawContext& context, Rect rect, const GameState& state, const HudModel& model) {
  const auto [second_score, third_score] = state.level.star_scores;
  const double score = model.max_star_count > 1 ? model.score.get_value() : 0;
  const Rect track = rect.inset(kStarSize / 2, 0).clamp_size(rect.width, 12);
  ui::draw_progress_bar(
      context, track,
      (compute_fraction(score, second_score) + compute_fraction(score - second_score, third_score - second_score)) / 2,
      ui::kGold);
  for (int index = 0; index < kMaxStarCount; ++index) {
    const Point centre = track.get_point_at(static_cast<float>(index) / 2, 0.5F);
    draw_meter_star(context, Rect::from_centre(centre, kStarSize, kStarSize), state, model, index);
  }
}

void draw_move_counter(ui::DrawContext& context, Rect rect, const GameState& state, const HudModel& model) {
  constexpr Colour kUrgentColour = ui::kLightTheme.warning;
  context.canvas.fill_rounded_rect(rect, 13, model.is_short_of_moves(state) ? kUrgentColour : ui::kTeal);
  const bool is_compact = rect.height < 60 * context.canvas.get_text_scale();
  Rect content = rect.inset(5, is_compact ? 2 : 8).clamp_size(rect.width, 86);
  context.canvas.draw_text(tr("Moves"), content.cut_top((is_compact ? 16 : 22) * context.canvas.get_text_scale()),
                           {.size = 15, .colour = kWhite, .align = ui::TextAlign::centre});
  const float pulse = context.preferences.has_reduced_motion ? 0 : ease::pulse(model.move_pulse.get_progress());
  context.canvas.draw_text(model.moves_remaining, content,
                           {.size = is_compact ? 28.0F : 44.0F,
                            .colour = kWhite,
                            .weight = ui::FontWeight::heavy,
                            .align = ui::TextAlign::centre,
                            .zoom = model.move_pulse.is_running() ? 1 + 0.3F * pulse : 1});
}

/// Draws `goals` in up to two rows.
std::vector<GoalIconRect> draw_goal_grid(ui::DrawContext& context, Rect rect, std::span<const Goal> goals) {
  if (goals.size() == 1) {
    return draw_goals(context, rect, goals);
  }
  const std::size_t first_row_count = (goals.size() + 1) / 2;
  Rect second_row = rect.get_row(1, 2, 4);
  second_row.width *= static_cast<float>(goals.size() - first_row_count) / static_cast<float>(first_row_count);
  std::vector<GoalIconRect> goal_icons = draw_goals(context, rect.get_row(0, 2, 4), goals.first(first_row_count));
  goal_icons.append_range(draw_goals(context, second_row, goals.subspan(first_row_count)));
  return goal_icons;
}

}  // namespace

std::vector<GoalIconRect> draw_level_card(ui::DrawContext& context, Rect rect, const GameState& state,
                                          const HudModel& model, bool has_stars) {
  ui::draw_panel(context, rect);
  const bool is_strip = rect.width > 3 * rect.height;
  Rect content = rect.inset(is_strip ? 6 : 12);
  const float counter_width = std::max(context.canvas.has_larger_text() ? 86.0F : 74.0F,
                                       context.canvas.measure_text_width(tr("Moves"), {.size = 15}) + 10);
  const float goals_width = 100 * context.canvas.get_text_scale() * static_cast<float>(model.goals.size());
  if (has_stars) {
    const Rect meter_rect = is_strip ? content
                                           .cut_right(std::max(context.canvas.has_larger_text() ? 112.0F : 150.0F,
                                                               content.width - counter_width - 16 - goals_width),
                                                      6)
                                           .inset(6, 0)
                                     : content.cut_bottom(kStarSize, 10);
    draw_star_meter(context, meter_rect, state, model);
  }
  draw_move_counter(context, content.cut_left(counter_width, 10), state, model);
  return is_strip ? draw_goals(context, content.cut_left(std::min(content.width, goals_width)), model.goals)
                  : draw_goal_grid(context, content, model.goals);
}

}  // namespace brolly::match3
