#pragma once

#include <span>
#include <vector>

#include "games/api/game_view.hpp"
#include "games/twenty48/rules/instance_state.hpp"

namespace brolly::twenty48 {

// `state` is over. The result omits those of `buttons` that are disabled, and its card leaves the board visible.

[[nodiscard]] games::GameResult make_game_result(const InstanceState& state, std::vector<ui::Button> buttons);
/// `best_splits` are those of the personal best before this sprint.
[[nodiscard]] games::GameResult make_sprint_result(const InstanceState& state, std::span<const Split> best_splits,
                                                   bool is_counted, std::vector<ui::Button> buttons);
[[nodiscard]] games::GameResult make_puzzle_result(const GameState& state, std::vector<ui::Button> buttons);

}  // namespace brolly::twenty48
