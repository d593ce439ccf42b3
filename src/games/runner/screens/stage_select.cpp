#include "games/runner/screens/stage_select.hpp"

#include <vector>

#include "games/api/level_select_screen.hpp"
#include "games/runner/renderer/stage_map_renderer.hpp"
#include "games/runner/screens/shop_screen.hpp"

namespace brolly::runner {

std::unique_ptr<ui::Screen> make_stage_select_screen(games::GameHost& host,
                                                     const std::filesystem::path& assets_directory,
                                                     int initial_stage_number) {
  return std::make_unique<games::LevelSelectScreen>(host, "stages",
                                                    std::make_unique<StageMapRenderer>(assets_directory),
                                                    initial_stage_number, std::vector{make_shop_button(host)});
}

}  // namespace brolly::runner
