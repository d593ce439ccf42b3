#include "app/screens/progress_screen.hpp"

#include <array>

#include "app/screens/action_list.hpp"
#include "app/screens/progress_operations.hpp"
#include "ui/page_art.hpp"

namespace brolly::app {

ProgressScreen::ProgressScreen(Navigator& navigator, ProgressService& progress)
    : navigator_(navigator),
      progress_(progress),
      load_(progress.check_undo_available([this](bool can_undo) { can_undo_reset_ = can_undo; })) {}

void ProgressScreen::draw(ui::DrawContext& context) {
  const std::array rows{ActionRow{"export", tr("Export"), tr("Copy all your progress into one file"),
                                  [this] { start_export(navigator_, progress_); }},
                        ActionRow{"import", tr("Import"), tr("Add the progress from an exported file"),
                                  [this] { navigator_.show_import_list(); }, true, ui::kBlue},
                        ActionRow{"restart", tr("Reset"), tr("Start one game afresh, or all of them"),
                                  [this] { navigator_.show_reset_list(); }, true, ui::kCoral},
                        ActionRow{"undo", tr("Undo the reset"),
                                  can_undo_reset_ ? tr("Bring back what was reset") : tr("There is no reset to undo"),
                                  [this] { start_undo_reset(navigator_, progress_); }, can_undo_reset_, ui::kViolet}};
  draw_action_list(context, ui::begin_page(context, tr("Your progress"), make_back_action(navigator_)), pager_,
                   tr("Your progress is saved and backed up as you play."), rows, ActionRowSize::large_if_possible);
}

}  // namespace brolly::app
