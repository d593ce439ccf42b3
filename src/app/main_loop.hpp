#pragma once

#include <filesystem>
#include <functional>

#include "app/launch_options.hpp"
#include "games/game_registry.hpp"

namespace brolly::app {

/// Opens the window and runs the app in it until the player quits. Throws if there is no display, or if progress is
/// still unsaved at the end.
void run_in_window(const games::GameRegistry& registry, const std::filesystem::path& assets_directory,
                   const std::filesystem::path& data_directory, const LaunchOptions& options,
                   const std::function<void()>& on_first_frame);

}  // namespace brolly::app
