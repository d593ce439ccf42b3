#pragma once

#include <cstdint>
#include <string_view>

#include "core/progress_store.hpp"
#include "games/api/game_definition.hpp"

namespace brolly::app {

/// Like GameDefinition::format_outcome, and also says if there was help.
[[nodiscard]] LocalisedText describe_outcome(const games::GameDefinition& definition, std::string_view mode_id,
                                             const games::GameOutcome& outcome);

/// Counts the challenge of `config` in `arcade_progress` the first time that an unassisted `outcome` beats it.
void record_challenge_outcome(const games::GameConfig& config, const games::GameOutcome& outcome,
                              ProgressStore& game_progress, ProgressStore& arcade_progress);
[[nodiscard]] std::int64_t count_won_challenges(const ProgressStore& game_progress);

}  // namespace brolly::app
