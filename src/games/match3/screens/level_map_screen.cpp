#include "games/match3/screens/level_map_screen.hpp"

#include "games/api/level_select_screen.hpp"
#include "games/match3/renderer/level_map_renderer.hpp"
#include "games/match3/screens/zoo_screen.hpp"

namespace brolly::match3 {

void open_level(games::GameHost& host, int level_number) { host.open_game({.mode = "levels", .level = level_number}); }

std::unique_ptr<ui::Screen> make_level_map_screen(games::GameHost& host, LevelLibrary& levels,
                                                  int initial_level_number) {
  return std::make_unique<games::LevelSelectScreen>(host, "levels", std::make_unique<LevelMapRenderer>(levels),
                                                    initial_level_number, std::vector{make_zoo_button(host)});
}

}  // namespace brolly::match3
