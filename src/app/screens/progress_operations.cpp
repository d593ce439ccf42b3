#include "app/screens/progress_operations.hpp"

#include <ranges>
#include <utility>

#include "app/screens/busy_dialog.hpp"
#include "app/screens/message_dialog.hpp"

namespace brolly::app {
namespace {

namespace fs = std::filesystem;

void run_with_busy_dialog(Navigator& navigator, const LocalisedText& title, std::function<void()> operation) {
  navigator.push_screen(std::make_unique<BusyDialog>(title));
  navigator.enqueue_action(std::move(operation));
}

/// Replaces the BusyDialog with a dialog for each of `messages`, the first on top.
void show_results(Navigator& navigator, const std::vector<DialogContent>& messages) {
  navigator.pop_screen();
  navigator.reload_launcher();
  for (const DialogContent& message : messages | std::views::reverse) {
    navigator.push_screen(std::make_unique<MessageDialog>(navigator, message));
  }
}

DialogContent make_failure_message(const LocalisedText& title, const std::string& cause) {
  return {title, tr("Your progress has not changed."), cause};
}

DialogContent make_import_message(const fs::path& path, const ProgressService::Result<std::int64_t>& game_count) {
  if (!game_count) {
    return make_failure_message(tr("The file was not imported"), game_count.error());
  }
  return {tr("Progress imported"),
          *game_count == 0
              ? tr("The file had no new games. Its bests, stars and achievements were merged with yours.")
              : tr_count("{} game was added or updated. Bests, stars and achievements were merged with yours.",
                         "{} games were added or updated. Bests, stars and achievements were merged with yours.",
                         *game_count),
          path.string()};
}

}  // namespace

void start_export(Navigator& navigator, ProgressService& progress) {
  run_with_busy_dialog(navigator, tr("Exporting"), [&] {
    progress.export_progress([&navigator](const auto& path) {
      show_results(navigator, {path ? DialogContent{tr("Progress exported"),
                                                    tr("Keep this file as a backup, or import it on another computer:"),
                                                    path->string()}
                                    : make_failure_message(tr("The export failed"), path.error())});
    });
  });
}

void start_import(Navigator& navigator, ProgressService& progress, const std::vector<fs::path>& paths) {
  const auto on_finished = [&navigator, paths](const auto& results) {
    show_results(navigator,
                 std::views::zip_transform(make_import_message, paths, results) | std::ranges::to<std::vector>());
  };
  navigator.return_to_launcher();
  run_with_busy_dialog(navigator, tr("Importing"),
                       [&progress, paths, on_finished] { progress.import_files(paths, on_finished); });
}

void start_reset(Navigator& navigator, ProgressService& progress, const games::GameInfo* game) {
  const DialogContent success{game == nullptr ? tr("Everything was reset") : tr("{} was reset", game->title),
                              tr("If you change your mind, use Undo the reset in Settings, under Your progress.")};
  const auto on_finished = [&navigator, success](const auto& result) {
    show_results(navigator, {result ? success : make_failure_message(tr("The reset failed"), result.error())});
  };
  navigator.return_to_launcher();
  run_with_busy_dialog(navigator, tr("Resetting"), [&progress, game, on_finished] {
    progress.reset_progress(game == nullptr ? std::nullopt : std::optional{game->id}, on_finished);
  });
}

void start_undo_reset(Navigator& navigator, ProgressService& progress) {
  navigator.return_to_launcher();
  run_with_busy_dialog(navigator, tr("Restoring"), [&] {
    progress.undo_reset([&navigator](const auto& result) {
      show_results(navigator,
                   {result ? DialogContent{tr("The reset was undone"),
                                           tr("Your progress is back, together with what you have played since.")}
                           : make_failure_message(tr("The reset was not undone"), result.error())});
    });
  });
}

}  // namespace brolly::app
