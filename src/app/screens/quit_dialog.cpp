#include "app/screens/quit_dialog.hpp"

#include <utility>

#include "app/screens/message_dialog.hpp"

namespace brolly::app {

QuitDialog::QuitDialog(Navigator& navigator, ProgressService& progress, std::function<void()> on_confirmed)
    : navigator_(navigator), progress_(progress), on_confirmed_(std::move(on_confirmed)) {
  flush_and_quit(tr("Your progress is not saved"));
}

void QuitDialog::flush_and_quit(const LocalisedText& failure_title) {
  message_.reset();
  request_ = progress_.flush_progress([this, failure_title](const std::optional<std::string>& error) {
    if (error) {
      message_ = {failure_title, tr("If you quit now, what you played since saving stopped will be lost."), *error};
    } else {
      on_confirmed_();
    }
  });
}

void QuitDialog::save_elsewhere() {
  message_.reset();
  request_ = progress_.export_unsaved_progress([this](const auto& path) {
    is_exported_ = should_reset_focus_ = path.has_value();
    message_ =
        path ? DialogContent{tr("Saved elsewhere"),
                             tr("All your progress is in this file. When saving works again, drop it on the window, or "
                                "use Import in Settings, under Your progress."),
                             path->string()}
             : DialogContent{tr("Your progress is still not saved"),
                             tr("No other folder could be written either. Free some disk space, then retry."),
                             path.error()};
  });
}

std::vector<ui::Button> QuitDialog::make_buttons() {
  const ui::Button back{.label = tr("Back"), .shortcut = Command::back, .on_activate = make_back_action(navigator_)};
  if (is_exported_) {
    return {{.label = tr("Quit"), .icon = "quit", .on_activate = on_confirmed_, .is_primary = true}, back};
  }
  // Back and Quit anyway are in opposite corners of the grid.
  return {{.label = tr("Retry"),
           .icon = "restart",
           .on_activate = [this] { flush_and_quit(tr("Your progress is still not saved")); },
           .is_primary = true},
          back,
          {.label = tr("Quit anyway"), .icon = "quit", .on_activate = on_confirmed_},
          {.label = tr("Save elsewhere"), .icon = "export", .on_activate = [this] { save_elsewhere(); }}};
}

void QuitDialog::draw(ui::DrawContext& context) {
  if (std::exchange(should_reset_focus_, false)) {
    context.focus.reset_focus();
  }
  message_ ? draw_message(context, *message_, make_buttons()) : busy_dialog_.draw(context);
}

}  // namespace brolly::app
