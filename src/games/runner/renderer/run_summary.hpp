#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/runner/rules/mission_tracker.hpp"
#include "games/runner/rules/shop.hpp"
#include "games/runner/rules/state.hpp"
#include "ui/details_block.hpp"

namespace brolly::runner {

/// What the result tells about a run, beyond its final state.
struct RunSummary {
  /// The distance to mark on the route: the best before this run, or the rival's. 0 if there is none.
  std::int64_t marker_metres = 0;
  LocalisedText marker_label;
  std::vector<MissionProgress> missions;
  std::optional<ShopOffer> next_offer;
  std::int64_t balance = 0;
};

/// Returns the result's blocks, the most important first: the style and pence, the route or a stage's goals, and a
/// panel with the missions and the next purchase. `state` outlives them.
[[nodiscard]] std::vector<ui::DetailsBlock> make_run_summary_blocks(const GameState& state, const RunSummary& summary);

}  // namespace brolly::runner
