#pragma once

#include <vector>

#include "app/screens/records_page.hpp"
#include "app/session/game_records.hpp"
#include "games/api/game_definition.hpp"

namespace brolly::app {

/// Returns the pages about a game as a whole: its own statistics, the time played in each mode and, if it has rated
/// any game, the accuracy.
[[nodiscard]] std::vector<RecordsPage> make_statistics_pages(const games::GameDefinition& definition,
                                                             const ProgressStore& progress, const GameRecords& records);

}  // namespace brolly::app
