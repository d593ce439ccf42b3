#pragma once

#include <chrono>
#include <vector>

#include "app/screens/records_page.hpp"
#include "app/session/game_records.hpp"
#include "games/api/game_definition.hpp"

namespace brolly::app {

/// Returns a page with the top ten, totals and recent scores of each variant in `records`. A mode with levels has one
/// page for all of them, and the pages of the single levels come last. `utc_offset` gives the dates.
[[nodiscard]] std::vector<RecordsPage> make_top_ten_pages(const games::GameDefinition& definition,
                                                          const GameRecords& records, std::chrono::seconds utc_offset);

}  // namespace brolly::app
