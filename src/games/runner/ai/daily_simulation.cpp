#include "games/runner/ai/daily_simulation.hpp"

#include <cstdint>
#include <limits>
#include <utility>

#include "games/runner/ai/bot.hpp"

namespace brolly::runner {

Score simulate_daily(Seed deal_seed, Skill skill, Seed player_seed) {
  // The expert bot makes no errors, but an expert person does.
  constexpr BotProfile kExpertProfile{
      .max_error_ms = 105, .reaction_ms = 180, .late_presses_per_thousand = 5, .seeks_pickups = true};
  GameState state = make_initial_state(Mode::daily, deal_seed);
  // The course generator is already seeded, so this changes only the bot's errors.
  state.seed = player_seed;
  return simulate_with_bot(std::move(state), std::numeric_limits<std::int64_t>::max(),
                           skill == Skill::expert ? kExpertProfile : get_bot_profile(skill))
      .get_score();
}

}  // namespace brolly::runner
