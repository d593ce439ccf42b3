#pragma once

#include <optional>

#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// The moves that Booster::extra_moves adds.
inline constexpr int kExtraMoveCount = 5;

/// Returns the booster that `action` uses, if any.
[[nodiscard]] std::optional<Booster> find_booster(const Action& action);

/// Whether the mode allows boosters.
[[nodiscard]] bool has_boosters(const GameState& state);
/// Whether `booster` can be used now, regardless of its target and of the player's stock.
[[nodiscard]] bool can_use_booster(const GameState& state, Booster booster);

[[nodiscard]] inline bool can_net(const Piece& piece) { return piece.is_destructible(); }
/// Whether UseFreeSwap accepts `swap`. It rejects one that would change nothing.
[[nodiscard]] bool can_swap_freely(const Board& board, Swap swap);

}  // namespace brolly::match3
