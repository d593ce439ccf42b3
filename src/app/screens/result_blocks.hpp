#pragma once

// The app's own blocks on the result screen. Their arguments outlive them.

#include "app/session/daily_par_service.hpp"
#include "app/session/game_session.hpp"
#include "ui/details_block.hpp"

namespace brolly::app {

/// Shows the medal and the par of the daily challenge of `session`, once `par_service` has that par.
[[nodiscard]] ui::DetailsBlock make_medal_block(const GameSession& session, const DailyParService& par_service);

/// Shows whether `session` has beaten its GameConfig::challenge.
[[nodiscard]] ui::DetailsBlock make_verdict_block(const GameSession& session);

}  // namespace brolly::app
