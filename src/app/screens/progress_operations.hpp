#pragma once

// Each function runs one ProgressService operation behind a BusyDialog, and then shows its result. All but the export
// first return to the launcher, which closes the open game.

#include <filesystem>
#include <vector>

#include "app/screens/navigator.hpp"
#include "app/session/progress_service.hpp"

namespace brolly::app {

void start_export(Navigator& navigator, ProgressService& progress);
void start_import(Navigator& navigator, ProgressService& progress, const std::vector<std::filesystem::path>& paths);
/// If `game` is null, resets every game.
void start_reset(Navigator& navigator, ProgressService& progress, const games::GameInfo* game);
void start_undo_reset(Navigator& navigator, ProgressService& progress);

}  // namespace brolly::app
