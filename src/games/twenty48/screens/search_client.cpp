#include "games/twenty48/screens/search_client.hpp"

#include <utility>

namespace brolly::twenty48 {

void SearchClient::request_best_line(const GameState& state, int move_count) {
  pending_result_ =
      worker_.submit_task([=](NetworkLoader& loader) { return compute_best_line(state, move_count, loader); });
}

void SearchClient::request_analysis(std::vector<UndoEntry> entries) {
  pending_result_ =
      worker_.submit_task([entries = std::move(entries), stop_token = stop_source_.get_token()](NetworkLoader& loader) {
        return evaluate_steps(entries, loader, stop_token);
      });
}

std::optional<std::vector<EvaluatedMove>> SearchClient::poll_result() {
  if (!is_busy() || pending_result_.wait_for(0s) != std::future_status::ready) {
    return std::nullopt;
  }
  if (!worker_.get_network_loader().get_error_message().empty() && !std::exchange(has_reported_error_, true)) {
    host_.show_toast(tr("The coach’s network file is missing or damaged, so its advice is weaker."));
  }
  return pending_result_.get();
}

}  // namespace brolly::twenty48
