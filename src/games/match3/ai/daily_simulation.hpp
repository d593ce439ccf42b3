#pragma once

#include "core/game_status.hpp"
#include "core/random.hpp"
#include "core/skill.hpp"

namespace brolly::match3 {

/// The games::DailySimulation of this game.
[[nodiscard]] Score simulate_daily(Seed deal_seed, Skill skill, Seed player_seed);

}  // namespace brolly::match3
