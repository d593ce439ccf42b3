#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "games/twenty48/ai/game_analysis.hpp"
#include "games/twenty48/fixtures.hpp"

namespace brolly::twenty48 {

[[nodiscard]] inline NetworkLoader& get_shared_loader() {
  static NetworkLoader loader(kNetworkDirectory);
  return loader;
}

using MoveChooser = std::function<std::optional<Direction>(const Board&)>;

/// Plays until the game is over or has `max_move_count` moves.
[[nodiscard]] inline std::vector<UndoEntry> record_game(GameState state, const MoveChooser& choose_move,
                                                        int max_move_count) {
  std::vector<UndoEntry> entries;
  while (!is_over(state) && state.move_count < max_move_count) {
    if (const UndoEntry entry{state, choose_move(state.board).value()}; apply_slide(state, entry.direction)) {
      entries.push_back(entry);
    }
  }
  return entries;
}

[[nodiscard]] inline GameAnalysis analyse_game(const std::vector<UndoEntry>& entries) {
  GameAnalysis analysis;
  for (const EvaluatedMove& move : evaluate_steps(entries, get_shared_loader())) {
    analysis.add_move(move);
  }
  return analysis;
}

}  // namespace brolly::twenty48
