#pragma once

#include <memory>

#include "games/api/game_host.hpp"
#include "games/match3/rules/level_library.hpp"

namespace brolly::match3 {

void open_level(games::GameHost& host, int level_number);

[[nodiscard]] std::unique_ptr<ui::Screen> make_level_map_screen(games::GameHost& host, LevelLibrary& levels,
                                                                int initial_level_number);

}  // namespace brolly::match3
