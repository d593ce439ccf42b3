#pragma once

#include <optional>
#include <vector>

#include "core/skill.hpp"
#include "core/time.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// The Blitz time that passes after each of the bot's swaps.
inline constexpr Duration kBotThinkTime = 1500ms;

/// Returns the legal swaps that a player of `skill` considers. The random choices depend only on `state`.
///
/// - casual: three random swaps.
/// - regular: six, and each other swap that creates a special with probability 1/2.
/// - expert: all.
[[nodiscard]] std::vector<Swap> list_noticed_swaps(const GameState& state, Skill skill);

/// Returns the noticed swap that HeuristicEvaluator values most. It simulates each cascade without a PieceSpawner, so
/// it has no knowledge of future pieces.
[[nodiscard]] std::optional<Swap> choose_swap(const GameState& state, Skill skill);
/// Like the above, but `random` decides which swaps are noticed.
[[nodiscard]] std::optional<Swap> choose_swap(const GameState& state, Skill skill, Random random);

/// Returns the hint.
[[nodiscard]] inline std::optional<Swap> find_best_swap(const GameState& state) {
  return choose_swap(state, Skill::expert);
}

}  // namespace brolly::match3
