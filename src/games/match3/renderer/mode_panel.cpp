#include "games/match3/renderer/mode_panel.hpp"

#include <algorithm>

#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/level_panel.hpp"
#include "games/match3/renderer/panel_text.hpp"
#include "games/match3/renderer/progress_card.hpp"

namespace brolly::match3 {
namespace {

/// Empty after the first swap. A game can start without the tutorial.
LocalisedText get_swap_instructions(const ui::DrawContext& context, const GameState& state) {
  if (state.move_count > 0) {
    return {};
  }
  return is_pointer(context.device)
             ? tr("Drag an animal onto its neighbour.")
             : tr("{} picks an animal up; a direction swaps it.", context.get_key_label(Command::primary_action));
}

LocalisedText get_tip(const GameState& state, const HudModel& model) {
  if (state.has_changing_layout) {
    return get_world_tip(get_stage_world_index(model.stage));
  }
  return state.mode == Mode::daily ? get_world_tip(state.world_index) : get_level_tip(state.level);
}

/// Returns the booster bar's area in a layout without a sidebar: beside `board_area` if the window is wide enough, and
/// otherwise cut from it.
Rect cut_booster_bar_rect(Rect& board_area, Rect panel) {
  if (panel.get_right() - board_area.get_right() >= kBoosterBarThickness) {
    return {panel.get_right() - kBoosterBarThickness, board_area.y, kBoosterBarThickness, board_area.height};
  }
  return board_area.cut_bottom(kBoosterBarThickness, 8);
}

}  // namespace

std::vector<GoalIconRect> draw_mode_panel(ui::DrawContext& context, ui::HudAreas& areas, const GameState& state,
                                          const HudModel& model, const std::optional<BoosterBar>& booster_bar,
                                          bool has_stars) {
  const bool is_level = state.mode == Mode::levels;
  const LocalisedText instructions =
      !is_level || state.level.number == 1 ? get_swap_instructions(context, state) : LocalisedText{};
  const float text_scale = context.canvas.get_text_scale();
  Rect free_area = areas.panel;
  Rect card = free_area.cut_top(
      std::min(free_area.height, is_level ? get_level_card_height(has_stars) : kProgressCardHeight * text_scale),
      ui::kGap);
  if (booster_bar) {
    draw_booster_bar(context,
                     areas.is_panel_horizontal ? cut_booster_bar_rect(areas.board, areas.panel)
                                               : free_area.cut_top(kBoosterBarThickness, ui::kGap + 4),
                     *booster_bar);
  }
  if (booster_bar && booster_bar->selected_booster) {
    if (free_area.height < kBoosterPromptHeight) {
      draw_booster_prompt(context, card, *booster_bar);
      return {};
    }
    draw_booster_prompt(context, free_area.cut_top(std::min(free_area.height, kBoosterPromptHeight * text_scale)),
                        *booster_bar);
  } else {
    draw_text_card(context, free_area, instructions);
    draw_text_card(context, free_area, get_tip(state, model));
  }
  if (is_level) {
    return draw_level_card(context, card, state, model, has_stars);
  }
  draw_progress_card(context, card, state, model, instructions);
  return {};
}

}  // namespace brolly::match3
