#include "games/match3/screens/extra_moves_screen.hpp"

#include <array>

#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "ui/layout.hpp"

namespace brolly::match3 {

void ExtraMovesScreen::draw(ui::DrawContext& context) {
  constexpr float kTitleHeight = 44;
  const float note_height = context.canvas.has_larger_text() ? 84 : 64;
  Rect content =
      ui::begin_dialog(context, {460 * context.canvas.get_text_scale(),
                                 kTitleHeight + kOpenGoalsHeight + note_height + ui::kButtonHeight + 3 * ui::kGap});
  context.canvas.draw_text(
      tr("Out of moves"), content.cut_top(kTitleHeight, 4),
      {.size = 32, .colour = context.theme.text, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre});
  draw_open_goals(context, content.cut_top(kOpenGoalsHeight, ui::kGap), state_.goals);
  draw_booster_note(context, content.cut_top(note_height), std::array{Booster::extra_moves},
                    tr("Use a booster for five more moves? You have {}. A win then gives one star.", booster_count_));
  const std::array<ui::Button, 2> buttons{
      {{.label = tr("No, thanks"), .shortcut = Command::back, .on_activate = [this] { choose_action(Resign{}); }},
       {.label = tr("Play on"),
        .icon = "play",
        .on_activate = [this] { choose_action(UseExtraMoves{}); },
        .is_primary = true}}};
  ui::draw_button_row(context, content.cut_bottom(ui::kButtonHeight), buttons);
}

void ExtraMovesScreen::choose_action(const Action& action) {
  host_.pop_screen();
  on_choose_(action);
}

}  // namespace brolly::match3
