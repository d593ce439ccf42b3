#include "games/twenty48/screens/game_analyser.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace brolly::twenty48 {
namespace {

/// Limits the entries that the main thread parses in one frame.
constexpr std::int64_t kMovesPerBatch = 400;

}  // namespace

GameAnalyser::GameAnalyser(GameState final_state, const UndoStack& undo_stack, SearchWorker& search_worker,
                           games::GameHost& host)
    : final_state_(std::move(final_state)), undo_stack_(undo_stack), search_client_(search_worker, host) {}

bool GameAnalyser::poll_analysis() {
  if (const auto moves = search_client_.poll_result()) {
    for (const EvaluatedMove& move : *moves) {
      analysis_.add_move(move);
    }
  }
  if (!is_running_ || search_client_.is_busy()) {
    return false;
  }
  const std::int64_t first = std::ssize(analysis_.get_moves());
  // While the batch is loading there are no entries, and the next call retries.
  if (auto entries =
          undo_stack_.read_entries(first, std::min(final_state_.move_count, first + kMovesPerBatch), final_state_)) {
    is_running_ = !entries->empty();
    if (is_running_) {
      search_client_.request_analysis(*std::move(entries));
    }
  }
  return !is_running_;
}

std::optional<CompleteReview> GameAnalyser::make_completion_action() const {
  const std::vector<EvaluatedMove>& moves = analysis_.get_moves();
  if (moves.empty() || std::ssize(moves) < final_state_.move_count) {
    return std::nullopt;
  }
  return CompleteReview{analysis_.get_accuracy_percent(), moves.front().entry.state.random.get_state()};
}

}  // namespace brolly::twenty48
