#include "games/twenty48/screens/goal_panel_model.hpp"

#include <algorithm>

#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"

namespace brolly::twenty48 {

GoalPanel make_classic_goal_panel(const GameState& state, std::optional<PlayTime> elapsed_time,
                                  std::span<const Split> best_times) {
  GoalPanel panel{.figures = {{tr("Moves"), state.move_count}}};
  if (elapsed_time) {
    panel.figures.push_back({tr("Time"), format_time(*elapsed_time)});
    const Tile next_tile = std::max(kMinSplitTile, get_doubled_tile(state.board.get_max_tile()));
    if (const std::optional<PlayTime> best_time = find_split_time(best_times, next_tile)) {
      panel.note = tr("Best to {}: {}", format_tile(next_tile), format_time(*best_time));
    }
  }
  return panel;
}

GoalPanel make_daily_goal_panel(const GameState& state, const std::optional<games::DailyPar>& par) {
  GoalPanel panel;
  if (par) {
    for (const games::Medal medal : games::kMedals) {
      panel.figures.push_back({get_medal_title(medal), par->get_score(medal), state.score >= par->get_score(medal)});
    }
  }
  return panel;
}

}  // namespace brolly::twenty48
