#pragma once

#include <future>
#include <optional>
#include <stop_token>
#include <vector>

#include "games/api/game_host.hpp"
#include "games/twenty48/ai/game_analysis.hpp"
#include "games/twenty48/ai/search_worker.hpp"
#include "ui/screen.hpp"

namespace brolly::twenty48 {

/// Sends a screen's requests to the SearchWorker, one at a time, so that no frame waits for a search.
class SearchClient {
 public:
  static constexpr ui::RedrawDelay kPollInterval = 4ms;

  SearchClient(SearchWorker& worker, games::GameHost& host) : worker_(worker), host_(host) {}
  SearchClient(const SearchClient&) = delete;
  SearchClient& operator=(const SearchClient&) = delete;
  ~SearchClient() { stop_source_.request_stop(); }

  // A request requires !is_busy().
  void request_best_line(const GameState& state, int move_count);
  void request_analysis(std::vector<UndoEntry> entries);

  /// True from a request until poll_result returns its result.
  [[nodiscard]] bool is_busy() const { return pending_result_.valid(); }
  /// Returns the result if it is ready. Shows a toast, once, if a network failed to load.
  [[nodiscard]] std::optional<std::vector<EvaluatedMove>> poll_result();

 private:
  SearchWorker& worker_;
  games::GameHost& host_;
  bool has_reported_error_ = false;
  std::stop_source stop_source_;
  std::future<std::vector<EvaluatedMove>> pending_result_;
};

}  // namespace brolly::twenty48
