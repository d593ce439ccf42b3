#pragma once

#include <string>

#include "core/progress_store.hpp"
#include "games/api/game_config.hpp"
#include "games/runner/rules/state.hpp"

// From a GameConfig to the setup of a run.
namespace brolly::runner {

[[nodiscard]] District get_start_district(const games::GameConfig& config);

/// Only a beginner's run on a random course has the tutorial opening, and a race if its rival had it. The daily and
/// races have no upgrades. Throws InputError for an invalid `config.ghost`.
[[nodiscard]] RunOptions make_run_options(const games::GameConfig& config, const ProgressStore& progress);

/// Returns the key of the ProgressStore string that holds the best run on the course of `config`, or "" if none is
/// kept.
[[nodiscard]] std::string get_best_replay_key(const games::GameConfig& config);

}  // namespace brolly::runner
