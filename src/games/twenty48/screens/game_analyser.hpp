#pragma once

#include <optional>

#include "games/twenty48/ai/game_analysis.hpp"
#include "games/twenty48/rules/action.hpp"
#include "games/twenty48/rules/undo_stack.hpp"
#include "games/twenty48/screens/search_client.hpp"

namespace brolly::twenty48 {

/// Evaluates the moves that led to `final_state`, in batches on the search thread.
class GameAnalyser {
 public:
  GameAnalyser(GameState final_state, const UndoStack& undo_stack, SearchWorker& search_worker, games::GameHost& host);

  /// Collects a finished batch and requests the next. Returns true from the one call in which the analysis ends.
  bool poll_analysis();

  [[nodiscard]] bool is_running() const { return is_running_; }
  [[nodiscard]] const GameAnalysis& get_analysis() const { return analysis_; }
  /// Returns std::nullopt unless every move has been evaluated, which fails if some are no longer stored.
  [[nodiscard]] std::optional<CompleteReview> make_completion_action() const;

 private:
  GameState final_state_;
  const UndoStack& undo_stack_;
  SearchClient search_client_;
  GameAnalysis analysis_;
  bool is_running_ = true;
};

}  // namespace brolly::twenty48
