#include "games/match3/ai/bot.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "games/match3/ai/heuristic_evaluator.hpp"
#include "games/match3/rules/cascade.hpp"
#include "games/match3/rules/match_detection.hpp"

namespace brolly::match3 {
namespace {

constexpr std::size_t kCasualSwapCount = 3;
constexpr std::size_t kRegularSwapCount = 6;

/// Returns a generator that depends on `state`, but whose values are unrelated to the pieces that will spawn.
Random make_bot_random(const GameState& state) {
  constexpr auto kSalt = std::to_underlying(hash_to_seed("bot"));
  return Random{Seed{Random{Seed{std::to_underlying(state.spawner.random.get_state()) ^ kSalt}}.next_uint64()}};
}

std::vector<Swap> pick_noticed_swaps(const GameState& state, Skill skill, Random random) {
  std::vector<Swap> swaps = list_legal_swaps(state.board);
  if (skill == Skill::expert) {
    return swaps;
  }
  random.shuffle(swaps);
  std::size_t noticed_count = std::min(swaps.size(), skill == Skill::casual ? kCasualSwapCount : kRegularSwapCount);
  for (std::size_t index = noticed_count; skill == Skill::regular && index < swaps.size(); ++index) {
    if (creates_special(state.board, swaps[index]) && random.next_bool(1, 2)) {
      swaps[noticed_count++] = swaps[index];
    }
  }
  swaps.resize(noticed_count);
  return swaps;
}

}  // namespace

std::vector<Swap> list_noticed_swaps(const GameState& state, Skill skill) {
  return pick_noticed_swaps(state, skill, make_bot_random(state));
}

std::optional<Swap> choose_swap(const GameState& state, Skill skill) {
  return choose_swap(state, skill, make_bot_random(state));
}

std::optional<Swap> choose_swap(const GameState& state, Skill skill, Random random) {
  const Board& board = state.board;
  const Lanes lanes{board};
  const HeuristicEvaluator evaluator{state, lanes};
  std::optional<Swap> best_swap;
  int best_value = std::numeric_limits<int>::min();
  Board result;
  Events events;
  events.reserve(kTypicalEventCount);
  const auto evaluate_swap = [&](Swap swap) {
    result = board;
    events.clear();
    Cascade{result, lanes, nullptr, events}.resolve_move(swap);
    if (const int value = evaluator.evaluate_move(events, result); value > best_value) {
      best_value = value;
      best_swap = swap;
    }
  };
  for (const Swap swap : pick_noticed_swaps(state, skill, random)) {
    evaluate_swap(swap);
    // The direction of a swap only matters for two specials.
    if (board[swap.from].piece.is_special() && board[swap.to].piece.is_special()) {
      evaluate_swap({swap.to, swap.from});
    }
  }
  return best_swap;
}

}  // namespace brolly::match3
