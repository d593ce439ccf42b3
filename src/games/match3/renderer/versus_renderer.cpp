#include "games/match3/renderer/versus_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "games/match3/renderer/panel_text.hpp"

namespace brolly::match3 {
namespace {

using ui::FontWeight;
using ui::TextAlign;

constexpr float kStatusHeight = 24;

/// A player's portrait is the first of its animals.
void draw_portrait(ui::Canvas& canvas, Rect rect, const VersusState& versus, int player_index,
                   FaceExpression expression) {
  rect = rect.fit_aspect(1);
  const Colour colour = kPlayerColours.at(player_index);
  canvas.fill_circle(rect.get_centre(), rect.width / 2, colour);
  canvas.fill_circle(rect.get_centre(), rect.width * 0.45F, mix(colour, kWhite, 0.75F));
  draw_piece(canvas, make_animal(get_player_animals(versus, player_index).front()), rect.scale_by(0.84F), expression);
}

/// Draws the player's animals side by side in `rect`, and appends their positions to `icons`.
void draw_player_animals(ui::Canvas& canvas, Rect rect, const VersusState& versus, int player_index,
                         std::vector<GoalIconRect>& icons) {
  rect = rect.fit_aspect(2);
  for (const AnimalKind animal : get_player_animals(versus, player_index)) {
    icons.push_back({to_goal_kind(animal), rect.cut_left(rect.height)});
    canvas.draw_svg(get_goal_svg_name(icons.back().kind), icons.back().rect);
  }
}

LocalisedText format_collected_count(const VersusState& versus, int player_index) {
  return LocalisedText::from_format(
      "{} / {}", {kVersusTargetCount - versus.remaining_counts.at(player_index), kVersusTargetCount});
}

FaceExpression get_player_expression(const AnimationState& animation, int player_index) {
  const VersusState& versus = animation.hud.versus;
  const bool is_current = versus.current_player_index == player_index;
  if (find_winner_index(versus)) {
    return is_current ? FaceExpression::happy : FaceExpression::squinting;
  }
  if (animation.hud.extra_turn_pulse.is_running()) {
    return is_current ? FaceExpression::happy : FaceExpression::surprised;
  }
  return is_current && animation.hud.collected_counts.at(player_index).is_running() ? FaceExpression::happy
                                                                                    : FaceExpression::calm;
}

LocalisedText get_turn_status(const HudModel& model) {
  const VersusState& versus = model.versus;
  if (model.is_extra_turn) {
    return tr("Extra turn!");
  }
  return versus.rival_skill && versus.current_player_index == 1 ? tr("{}’s turn", get_rival_name(*versus.rival_skill))
                                                                : tr("Your turn");
}

/// Draws the status on the top edge of a player's `card`.
void draw_turn_status(ui::Canvas& canvas, Rect card, bool is_strip, const HudModel& model, Colour colour) {
  // In a strip, larger text has the player's name at the top left.
  const float x_fraction = is_strip && canvas.has_larger_text() ? 0.68F : 0.5F;
  const Point centre = card.get_point_at(x_fraction, 0) - Point{0, is_strip ? 2.0F : 0.0F};
  ui::draw_pill_label(
      canvas, Rect::from_centre(centre, card.width, is_strip ? 20 : kStatusHeight), get_turn_status(model),
      {.size = is_strip ? 14.0F : 16.0F, .colour = kWhite, .weight = FontWeight::heavy, .align = TextAlign::centre},
      colour);
}

void draw_player_card(ui::DrawContext& context, Rect rect, const AnimationState& animation, int player_index,
                      std::vector<GoalIconRect>& icons) {
  ui::Canvas& canvas = context.canvas;
  const HudModel& model = animation.hud;
  const Colour colour = kPlayerColours.at(player_index);
  const float highlight = model.get_turn_highlight(player_index);
  ui::draw_panel(context, rect);
  canvas.fill_rounded_rect(rect, ui::kCornerRadius, colour.scale_alpha(0.05F * highlight));
  canvas.stroke_rounded_rect(rect, ui::kCornerRadius, 4, colour.scale_alpha(highlight));

  const bool is_strip = rect.height < 80;
  const bool is_tall = rect.height > 200;
  const bool is_name_beside = is_strip && !canvas.has_larger_text();
  Rect content = rect.inset(is_strip ? 7 : kCardPadding);
  const Rect portrait_rect = is_tall ? content.cut_top(content.height - 104, 6).inset(0, 4)
                                     : content.cut_left(std::min(content.height, 68.0F), 8);
  draw_portrait(canvas, portrait_rect, model.versus, player_index, get_player_expression(animation, player_index));
  const Rect bar_row = content.cut_bottom(is_strip ? 12 : 16, is_strip ? 2 : 6).inset(is_strip ? 4 : 0, 1);
  ui::draw_progress_bar(context, bar_row,
                        compute_fraction(model.collected_counts.at(player_index).get_value(), kVersusTargetCount),
                        colour);
  canvas.draw_text(get_player_name(model.versus, player_index),
                   is_name_beside ? content.cut_left(70, 2) : content.cut_top(is_strip ? 24 : 28, is_strip ? 0 : 4),
                   {.size = is_strip ? 17.0F : 22.0F,
                    .colour = context.theme.text,
                    .weight = FontWeight::heavy,
                    .align = is_tall ? TextAlign::centre : TextAlign::left});
  draw_player_animals(canvas, content.cut_left(content.width * 0.47F / canvas.get_text_scale(), 4), model.versus,
                      player_index, icons);
  canvas.draw_text(format_collected_count(model.versus, player_index), content.inset(is_strip ? 4 : 0, 0),
                   {.size = is_tall ? 28.0F : 20.0F,
                    .colour = context.theme.text,
                    .weight = FontWeight::heavy,
                    .align = TextAlign::right});
  if (model.versus.current_player_index == player_index && !find_winner_index(model.versus)) {
    const auto opacity_scope = canvas.push_opacity(highlight);
    draw_turn_status(canvas, rect, is_strip, model, colour);
  }
}

}  // namespace

LocalisedText get_player_name(const VersusState& versus, int player_index) {
  if (!versus.rival_skill) {
    return tr("Player {}", player_index + 1);
  }
  return player_index == 0 ? tr("You") : get_rival_name(*versus.rival_skill);
}

LocalisedText get_versus_rules_text() {
  return tr_count("Collect {} of your own animals first. Making a special earns another turn.",
                  "Collect {} of your own animals first. Making a special earns another turn.", kVersusTargetCount);
}

std::vector<GoalIconRect> draw_versus_panel(ui::DrawContext& context, const ui::HudAreas& areas, const GameState& state,
                                            const AnimationState& animation) {
  Rect text_area = areas.is_panel_horizontal ? areas.spare_area : areas.panel;
  std::array<Rect, kVersusPlayerCount> cards;
  if (areas.is_panel_horizontal) {
    cards = {areas.panel.get_column(0, 2, 10), areas.panel.get_column(1, 2, 10)};
  } else if (constexpr float kTallCardHeight = 270; areas.spare_area.height >= kTallCardHeight) {
    // The cards face each other across the board.
    Rect left_area = areas.spare_area;
    cards[0] = left_area.cut_top(kTallCardHeight, ui::kGap);
    cards[1] = {areas.panel.x, cards[0].y, areas.panel.width, kTallCardHeight};
    text_area = left_area;
  } else {
    for (Rect& card : cards) {
      text_area.cut_top(6);
      card = text_area.cut_top(124, ui::kGap);
    }
  }
  std::vector<GoalIconRect> icons;
  for (int index = 0; index < kVersusPlayerCount; ++index) {
    draw_player_card(context, cards.at(index), animation, index, icons);
  }
  draw_text_card(context, text_area, state.is_over ? LocalisedText{} : get_versus_rules_text());
  return icons;
}

void draw_versus_summary(ui::DrawContext& context, Rect rect, const VersusState& versus) {
  const std::optional<int> winner_index = find_winner_index(versus);
  ui::Canvas& canvas = context.canvas;
  std::vector<GoalIconRect> icons;
  rect.cut_top(6);
  rect = rect.clamp_size(340 * canvas.get_text_scale(), rect.height);
  for (int index = 0; index < kVersusPlayerCount; ++index) {
    Rect column = rect.get_column(index, kVersusPlayerCount, 40);
    const ui::TextStyle style{
        .size = 20, .colour = context.theme.text, .weight = FontWeight::heavy, .align = TextAlign::centre};
    if (winner_index) {
      canvas.draw_text(format_collected_count(versus, index), column.cut_bottom(28), style);
    } else {
      draw_player_animals(canvas, column.cut_bottom(42), versus, index, icons);
    }
    canvas.draw_text(get_player_name(versus, index), column.cut_bottom(30), style);
    const FaceExpression final_expression = winner_index == index ? FaceExpression::happy : FaceExpression::squinting;
    draw_portrait(canvas, column, versus, index, winner_index ? final_expression : FaceExpression::calm);
    if (winner_index == index) {
      canvas.draw_svg("star", Rect::from_centre(column.fit_aspect(1).get_point_at(0.92F, 0.16F), 44, 44));
    }
  }
  canvas.draw_text(
      tr("vs"), Rect::from_centre(rect.get_point_at(0.5F, 0.28F), 60 * canvas.get_text_scale(), 40),
      {.size = 26, .colour = context.theme.muted_text, .weight = FontWeight::heavy, .align = TextAlign::centre});
}

void draw_rival_pointer(render::Canvas& canvas, const BoardLayout& layout, Point origin, const RivalMove& move) {
  constexpr Duration kFadeDuration = 150ms;
  constexpr Point kFingertip{0.38F, 0.04F};
  const float approach_progress = compute_progress(move.age, 0us, RivalMove::kPressTime);
  const float drag_progress = compute_progress(move.age, RivalMove::kSwapTime, kSwapDuration);
  const Point target =
      layout.get_cell_centre(lerp(to_point(move.swap.from), to_point(move.swap.to), ease::out(drag_progress)));
  const Point position = lerp(origin, target, ease::in_out(approach_progress));
  const float size = layout.cell_size * 0.9F;
  const float opacity = std::min(compute_progress(move.age, 0us, kFadeDuration),
                                 1 - compute_progress(move.age, RivalMove::kEndTime - kFadeDuration, kFadeDuration));
  canvas.draw_svg("match3/pointer", {position.x - size * kFingertip.x, position.y - size * kFingertip.y, size, size},
                  {.opacity = opacity});
}

}  // namespace brolly::match3
