#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "games/api/game_definition.hpp"

namespace brolly::games {

using GameRegistry = std::vector<std::unique_ptr<GameDefinition>>;

/// Returns the games listed in src/games/CMakeLists.txt, which generates this function's definition.
[[nodiscard]] GameRegistry make_game_registry(const std::filesystem::path& assets_directory);

}  // namespace brolly::games
