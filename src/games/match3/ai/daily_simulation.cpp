#include "games/match3/ai/daily_simulation.hpp"

#include "games/match3/ai/bot.hpp"
#include "games/match3/rules/rules.hpp"

namespace brolly::match3 {

Score simulate_daily(Seed deal_seed, Skill skill, Seed player_seed) {
  constexpr int kExpertLapsePercent = 15;
  GameState state = make_initial_state(Mode::daily, deal_seed);
  Random random{player_seed};
  while (!state.is_over) {
    // The expert bot notices every swap, so without lapses all its games would be identical.
    const bool has_lapse = skill == Skill::expert && random.next_bool(kExpertLapsePercent, 100);
    const Random move_random{Seed{random.next_uint64()}};
    apply_swap(state, choose_swap(state, has_lapse ? Skill::regular : skill, move_random).value());
  }
  return state.score;
}

}  // namespace brolly::match3
