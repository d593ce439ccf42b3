#include "games/twenty48/achievements.hpp"

#include <cstdint>

#include "core/level_progress.hpp"
#include "games/twenty48/rules/stats.hpp"

namespace brolly::twenty48 {

std::vector<games::Achievement> make_achievements() {
  return {
      {"warming-up", tr("Warming up"), tr("Make 512 on 4 × 4 without help"), counter::kMaxTileClassic, 512},
      {"the-name-of-the-game", tr("The name of the game"), tr("Make 2048 on 4 × 4 without help"),
       counter::kMaxTileClassic, 2048},
      {"twice-over", tr("Twice over"), tr("Make 4096 on 4 × 4 without help"), counter::kMaxTileClassic, 4096},
      {"grandmaster", tr("Grandmaster"), tr("Make 8192 on 4 × 4 without help"), counter::kMaxTileClassic, 8192},
      {"tight-squeeze", tr("Tight squeeze"), tr("Make 256 on 3 × 3 without help"), counter::kMaxTileSmall, 256},
      {"room-to-grow", tr("Room to grow"), tr("Make 8192 on 5 × 5 or larger without help"), counter::kMaxTileLarge,
       8192},
      {"clean-sweep", tr("Clean sweep"), tr("Merge five pairs in one slide on 4 × 4 without help"),
       counter::kMaxMergeCount, 5},
      {"untangled", tr("Untangled"), tr("Make 2048 in a daily challenge without help"), counter::kMaxTileDaily, 2048},
      {"top-of-the-class", tr("Top of the class"),
       // xgettext:no-c-format
       tr("Get 90% accuracy in the review of a 4 × 4 game of 300 moves or more, without help"), counter::kMaxAccuracy,
       90},
      {"cornerstone", tr("Cornerstone"), tr("Solve ten puzzles without a hint"), counter::kSolvedPuzzleCount, 10},
      {"graduate", tr("Graduate"), tr("Solve all 60 puzzles without a hint"), counter::kSolvedPuzzleCount,
       kPuzzleCount},
      {"not-a-move-wasted", tr("Not a move wasted"), tr("Earn all 180 puzzle stars"), counter::kPuzzleStarCount,
       std::int64_t{kMaxStarCount} * kPuzzleCount},
      {"off-the-blocks", tr("Off the blocks"), tr("Finish a sprint"), counter::kMaxSprintTarget, 512},
      {"quick-fingers", tr("Quick fingers"), tr("Sprint to 512 in three minutes, or further at that pace"),
       counter::kMaxFastSprintTarget, 512},
      {"express", tr("Express"), tr("Sprint to 2048 in twelve minutes"), counter::kMaxFastSprintTarget, 2048},
  };
}

}  // namespace brolly::twenty48
