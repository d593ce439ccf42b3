#include "games/match3/renderer/goal_card.hpp"

#include <algorithm>

#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/panel_text.hpp"
#include "games/match3/renderer/versus_renderer.hpp"
#include "ui/widgets.hpp"

namespace brolly::match3 {
namespace {

using ui::FontWeight;
using ui::TextAlign;

constexpr float kCardWidth = 420;
constexpr float kCardRadius = 24;
constexpr float kHeaderHeight = 70;
constexpr float kPromptHeight = 30;
constexpr float kSectionGap = 10;
constexpr float kVersusSummaryHeight = 156;

struct GoalCardText {
  LocalisedText caption;
  LocalisedText title;
  LocalisedText body;
};

GoalCardText make_goal_card_text(const GameState& state) {
  if (state.mode == Mode::versus) {
    return {state.versus.rival_skill.transform(get_skill_title).value_or(tr("Two players")), tr("Versus"),
            LocalisedText::from_format(
                "{} {}", {get_versus_rules_text(), tr("{} moves second, and starts with {}.",
                                                      get_player_name(state.versus, 1), kSecondPlayerBonusCount)})};
  }
  const LevelMetadata& level = state.level;
  const LocalisedText moves = tr_count("{} move", "{} moves", state.moves_remaining);
  if (level.number == 0) {
    return {moves, level.name.empty() ? tr("Goal") : LocalisedText::from_verbatim(level.name), get_level_tip(level)};
  }
  return {LocalisedText::from_format("{} · {}", {tr("Level {}", level.number), moves}),
          LocalisedText::from_message_id(level.name), get_level_tip(level)};
}

LocalisedText get_dismiss_prompt(InputDevice device) {
  switch (device) {
    case InputDevice::mouse: return tr("Click anywhere to start");
    case InputDevice::touch: return tr("Tap anywhere to start");
    case InputDevice::controller: return tr("Press any button to start");
    case InputDevice::keyboard: break;
  }
  return tr("Press any key to start");
}

constexpr ui::TextStyle kCardTitleStyle{
    .size = 30, .colour = kWhite, .weight = FontWeight::heavy, .align = TextAlign::centre};
constexpr float kFlameWidth = 36;

/// Larger text wraps the title.
float measure_header_height(ui::Canvas& canvas, float card_width, const GoalCardText& text, bool is_hard) {
  const float title_width = card_width - 2 * kCardPadding - (is_hard ? 2 * kFlameWidth : 0);
  return canvas.has_larger_text() ? 36 + canvas.measure_text_height(text.title, title_width, kCardTitleStyle)
                                  : kHeaderHeight;
}

void draw_card_header(ui::Canvas& canvas, Rect rect, const GoalCardText& text, bool is_hard) {
  {
    const auto clip_scope = canvas.push_clip(rect);
    canvas.fill_rounded_rect({rect.x, rect.y, rect.width, rect.height + kCardRadius}, kCardRadius,
                             is_hard ? kHardLevelColour : ui::kTeal);
  }
  Rect content = rect.inset(kCardPadding, 7);
  const Rect caption_rect = content.cut_top(22);
  canvas.draw_text(is_hard ? LocalisedText::from_format("{} · {}", {tr("Hard"), text.caption}) : text.caption,
                   caption_rect, {.size = 17, .colour = kWhite, .align = TextAlign::centre});
  if (is_hard) {
    canvas.draw_svg("match3/flame", content.cut_left(kFlameWidth));
    canvas.draw_svg("match3/flame", content.cut_right(kFlameWidth));
  }
  canvas.draw_text(text.title, content, kCardTitleStyle);
}

}  // namespace

void draw_goal_card(ui::DrawContext& context, Rect area, const GameState& state, const GoalCard& card) {
  ui::Canvas& canvas = context.canvas;
  const auto opacity_scope = canvas.push_opacity(card.visibility);
  const auto offset_scope = canvas.push_offset({0, canvas.snap_to_pixel(-24 * (1 - card.visibility))});
  const bool is_versus = state.mode == Mode::versus;
  const GoalCardText text = make_goal_card_text(state);
  const ui::TextStyle body_style{
      .size = 17, .colour = context.theme.text, .weight = FontWeight::medium, .align = TextAlign::centre};
  const float goals_height = is_versus ? kVersusSummaryHeight : kGoalTileHeight;
  const float help_height = card.suggested_boosters.empty() ? 0 : kBoosterNoteHeight + kSectionGap;
  const auto measure_card = [&](float max_width) {
    const float width = std::min(max_width, kCardWidth * canvas.get_text_scale());
    const float body_height =
        text.body.empty() ? 0 : canvas.measure_paragraph_height(text.body, width - 2 * kCardPadding, body_style) + 16;
    return Size{width, measure_header_height(canvas, width, text, state.level.is_hard) + goals_height + body_height +
                           help_height + kPromptHeight + 3 * kSectionGap + 8};
  };
  // In a small window the card is wider than the board, and covers the HUD rather than shrink its text.
  const Rect bounds = canvas.get_bounds().inset(12);
  if (bounds.width < bounds.height * 1.2F && canvas.has_larger_text()) {
    area = {bounds.x, area.y, bounds.width, area.height};
    canvas.clear_drawn_texts();
  }
  const bool are_goals_cramped = canvas.has_larger_text() && area.width < 135 * static_cast<float>(state.goals.size());
  if (are_goals_cramped || measure_card(area.width).height > area.height) {
    area = bounds;
    canvas.clear_drawn_texts();
  }
  const auto [width, height] = measure_card(area.width);
  Rect rect = area.clamp_size(width, height);

  canvas.fill_rounded_rect(rect.inset(-4).translate_by({0, 4}), kCardRadius + 4, kBlack.scale_alpha(0.3F));
  canvas.fill_rounded_rect(rect, kCardRadius, context.theme.surface);
  draw_card_header(canvas, rect.cut_top(measure_header_height(canvas, rect.width, text, state.level.is_hard)), text,
                   state.level.is_hard);
  Rect content = rect.inset(kCardPadding, kSectionGap + 4);
  if (is_versus) {
    draw_versus_summary(context, content.cut_top(goals_height), state.versus);
  } else {
    draw_goal_tiles(context, content.cut_top(goals_height), state.goals);
  }
  ui::draw_pill_label(canvas, content.cut_bottom(kPromptHeight, kSectionGap), get_dismiss_prompt(context.device),
                      {.size = 16, .colour = ui::kNavy, .align = TextAlign::centre}, ui::kGold);
  if (!card.suggested_boosters.empty()) {
    draw_booster_note(context, content.cut_bottom(kBoosterNoteHeight, kSectionGap), card.suggested_boosters,
                      tr("Stuck? Try a booster."));
  }
  content.cut_top(kSectionGap);
  draw_centred_paragraph(canvas, text.body, content, body_style);
}

}  // namespace brolly::match3
