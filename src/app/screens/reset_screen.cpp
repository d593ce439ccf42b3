#include "app/screens/reset_screen.hpp"

#include <functional>
#include <vector>

#include "app/screens/action_list.hpp"
#include "app/screens/message_dialog.hpp"
#include "app/screens/progress_operations.hpp"

namespace brolly::app {

void ResetScreen::confirm_reset(const games::GameInfo* game) {
  navigator_.push_screen(std::make_unique<MessageDialog>(
      navigator_, game == nullptr ? tr("Reset everything?") : tr("Reset {}?", game->title),
      game == nullptr
          ? tr("All saved games, records, achievements and your streak will be cleared. You can undo this later.")
          : tr("Its saved games, records, achievements and all that you earned in it will be cleared. You can undo "
               "this "
               "later."),
      ui::Button{.label = tr("Reset"), .on_activate = [this, game] { start_reset(navigator_, progress_, game); }}));
}

void ResetScreen::draw(ui::DrawContext& context) {
  std::vector<ActionRow> rows;
  for (const GameController& controller : controllers_) {
    const games::GameInfo& game = controller.get_info();
    rows.push_back(
        {.title = game.title,
         .description = tr("Only this game"),
         .on_activate = [this, &game] { confirm_reset(&game); },
         .draw_picture = std::bind_front(&games::GameDefinition::draw_launcher_card, &controller.get_definition())});
  }
  rows.push_back({"restart", tr("Everything"), tr("All games and the daily streak"), [this] { confirm_reset(nullptr); },
                  true, ui::kCoral});
  draw_action_list(context, ui::begin_page(context, tr("Reset"), make_back_action(navigator_)), pager_,
                   tr("Choose what to start afresh. Your settings and today’s daily results stay."), rows,
                   ActionRowSize::large_if_possible);
}

}  // namespace brolly::app
