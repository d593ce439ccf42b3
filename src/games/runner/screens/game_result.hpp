#pragma once

#include <optional>

#include "core/localised_text.hpp"
#include "games/api/game_view.hpp"
#include "games/runner/renderer/run_summary.hpp"
#include "games/runner/rules/state.hpp"
#include "games/runner/screens/race_context.hpp"

namespace brolly::runner {

/// Returns the result without its buttons. `state` outlives it.
[[nodiscard]] games::GameResult make_game_result(const GameState& state, const RaceContext& race,
                                                 const RunSummary& summary, const std::optional<LocalisedText>& tip);

/// Names the rival, or else the player's best run.
[[nodiscard]] LocalisedText get_ghost_name(const RaceContext& race);

}  // namespace brolly::runner
