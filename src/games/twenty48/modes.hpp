#pragma once

#include <vector>

#include "games/api/game_config.hpp"
#include "games/api/game_info.hpp"
#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

[[nodiscard]] std::vector<games::ModeInfo> make_modes();

// `config` must be valid.
[[nodiscard]] Mode get_mode(const games::GameConfig& config);
/// Returns Tile::none unless `config` is a sprint.
[[nodiscard]] Tile get_sprint_target(const games::GameConfig& config);

}  // namespace brolly::twenty48
