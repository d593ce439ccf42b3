#pragma once

#include <span>

#include "core/date.hpp"
#include "core/progress_store.hpp"
#include "games/api/game_definition.hpp"
#include "storage/store.hpp"

namespace brolly::app {

struct GameProgress {
  games::GameDefinition* definition = nullptr;
  ProgressStore* progress = nullptr;
};

/// Recomputes every counter that sums or counts other data, so that achievements reflect a merge of two saves. The
/// counters of the daily results are updated by completions of `store`, which `arcade_progress` must outlive.
void update_derived_counters(storage::Store& store, ProgressStore& arcade_progress,
                             std::span<const GameProgress> all_games, ZonedTimestamp now);

}  // namespace brolly::app
