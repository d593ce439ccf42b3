#include "games/match3/renderer/progress_card.hpp"

#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/panel_text.hpp"
#include "ui/widgets.hpp"

namespace brolly::match3 {
namespace {

struct ProgressCard {
  LocalisedText title;
  LocalisedText detail;
  float fraction = 0;
  Colour colour;
};

ProgressCard make_stage_card(const GameState& state, const HudModel& model) {
  const auto start_score = static_cast<double>(get_stage_target_score(model.stage - 1));
  const Score target_score = get_stage_target_score(model.stage);
  return {tr("Stage {}", model.stage),
          state.is_relaxed ? tr_count("Next stage at {} point", "Next stage at {} points", target_score)
                           : tr_count("+{} move at {} points", "+{} moves at {} points", kMovesPerStage, target_score),
          compute_fraction(model.score.get_value() - start_score, static_cast<double>(target_score) - start_score),
          ui::kGold};
}

ProgressCard make_daily_card(const GameState& state, const HudModel& model) {
  return {get_world_name(state.world_index),
          tr_count("Score all you can in {} move", "Score all you can in {} moves", kDailyMoveLimit),
          compute_fraction(kDailyMoveLimit - model.moves_remaining, kDailyMoveLimit), ui::kTeal};
}

ProgressCard make_combo_card(const BlitzTimers& timers, const HudModel& model) {
  if (timers.is_fever()) {
    return {tr("Fever!"), tr("Double points"), to_seconds(timers.fever_time_remaining) / to_seconds(kFeverDuration),
            ui::kCoral};
  }
  return {tr("Combo {}", timers.combo_count),
          tr_count("{} quick match for fever", "{} quick matches for fever", kFeverComboCount),
          compute_fraction(model.combo_count.get_value(), kFeverComboCount), ui::kGold};
}

ProgressCard make_progress_card(const GameState& state, const HudModel& model) {
  if (state.mode == Mode::endless) {
    return make_stage_card(state, model);
  }
  return state.mode == Mode::blitz ? make_combo_card(state.timers, model) : make_daily_card(state, model);
}

}  // namespace

void draw_progress_card(ui::DrawContext& context, Rect rect, const GameState& state, const HudModel& model,
                        const LocalisedText& instructions) {
  const ProgressCard card = make_progress_card(state, model);
  ui::draw_panel(context, rect);
  const ui::TextStyle title_style{.size = 22, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  const ui::TextStyle detail_style{.size = 15, .colour = context.theme.muted_text};
  if (rect.width > 3 * rect.height) {
    Rect content = rect.inset(kCardPadding, 6).clamp_size(rect.width, 50 * context.canvas.get_text_scale());
    context.canvas.draw_text(
        card.title, content.cut_left(content.width * (context.canvas.has_larger_text() ? 0.34F : 0.3F), 8).inset(0, -4),
        title_style);
    ui::draw_progress_bar(context, content.cut_bottom(18).inset(0, 3), card.fraction, card.colour);
    context.canvas.draw_text(instructions.empty() ? card.detail : instructions, content, detail_style);
    return;
  }
  Rect content = rect.inset(kCardPadding);
  context.canvas.draw_text(card.title, content.cut_top(32, 8), title_style);
  ui::draw_progress_bar(context, content.cut_top(16, 8), card.fraction, card.colour);
  context.canvas.draw_text(card.detail, content, detail_style);
}

}  // namespace brolly::match3
