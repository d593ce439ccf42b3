#pragma once

#include <filesystem>
#include <memory>

#include "games/api/game_host.hpp"

namespace brolly::runner {

[[nodiscard]] std::unique_ptr<ui::Screen> make_stage_select_screen(games::GameHost& host,
                                                                   const std::filesystem::path& assets_directory,
                                                                   int initial_stage_number);

}  // namespace brolly::runner
