#include "games/match3/rules/boosters.hpp"

#include <variant>

#include "core/overloaded.hpp"
#include "games/match3/rules/match_detection.hpp"

namespace brolly::match3 {

std::optional<Booster> find_booster(const Action& action) {
  return std::visit<std::optional<Booster>>(Overloaded{
                                                [](UseNet) { return Booster::net; },
                                                [](UseFreeSwap) { return Booster::free_swap; },
                                                [](UseShuffle) { return Booster::shuffle; },
                                                [](UseExtraMoves) { return Booster::extra_moves; },
                                                [](const auto&) { return std::nullopt; },
                                            },
                                            action);
}

bool has_boosters(const GameState& state) { return state.mode == Mode::levels || state.mode == Mode::endless; }

bool can_use_booster(const GameState& state, Booster booster) {
  if (!has_boosters(state) || state.is_over) {
    return false;
  }
  if (booster != Booster::extra_moves) {
    return !is_awaiting_extra_moves(state);
  }
  return counts_moves(state) &&
         (state.mode != Mode::levels || state.moves_remaining + kExtraMoveCount <= kMaxLevelMoveLimit);
}

bool can_swap_freely(const Board& board, Swap swap) {
  return is_legal_swap(board, swap) ||
         (can_attempt_swap(board, swap) && board[swap.from].piece != board[swap.to].piece);
}

}  // namespace brolly::match3
