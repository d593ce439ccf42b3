#include "app/screens/import_screen.hpp"

#include "app/screens/action_list.hpp"
#include "app/screens/path_text.hpp"
#include "app/screens/progress_operations.hpp"
#include "ui/page_art.hpp"

namespace brolly::app {

ImportScreen::ImportScreen(Navigator& navigator, ProgressService& progress)
    : navigator_(navigator),
      progress_(progress),
      load_(progress.find_exports([this](const std::vector<ExportFile>& files) { files_ = files; })) {}

void ImportScreen::draw(ui::DrawContext& context) {
  const Rect area = ui::begin_page(context, tr("Import"), make_back_action(navigator_));
  if (!files_) {
    return;
  }
  if (files_->empty()) {
    ui::draw_empty_state(context, area,
                         tr("No export was found in Documents, Downloads or your home folder. To import a file "
                            "from anywhere, drop it on this window."));
    return;
  }
  const float text_width = get_action_text_width(area);
  std::vector<ActionRow> rows;
  for (const ExportFile& file : *files_) {
    rows.push_back({"import", elide_path(context.canvas, file.path.filename().string(), kActionTitleStyle, text_width),
                    elide_path(context.canvas, file.path.parent_path().string(), kActionDescriptionStyle, text_width),
                    [this, path = file.path] { start_import(navigator_, progress_, {path}); }});
  }
  draw_action_list(context, area, pager_, tr("Choose a file, or drop one on this window. You keep the best of both."),
                   rows, ActionRowSize::compact);
}

}  // namespace brolly::app
