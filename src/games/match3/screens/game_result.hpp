#pragma once

#include <span>

#include "games/api/game_host.hpp"
#include "games/api/game_view.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// `state` is over, and its last action earned `earned_boosters`. Only a game that `is_counted` offers help after
/// repeated losses. The result's buttons lead to the next level or rival.
[[nodiscard]] games::GameResult make_game_result(const GameState& state, games::GameHost& host, bool is_counted,
                                                 std::span<const Booster> earned_boosters);

}  // namespace brolly::match3
