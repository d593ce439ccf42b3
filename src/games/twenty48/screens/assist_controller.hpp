#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>

#include "games/twenty48/screens/search_client.hpp"

namespace brolly::twenty48 {

/// The state of hints and autoplay for the game on screen.
class AssistController {
 public:
  /// In moves per second.
  static constexpr std::array kAutoplaySpeeds{2, 4, 10, 40, 300};

  AssistController(SearchWorker& search_worker, games::GameHost& host) : search_client_(search_worker, host) {}

  void start_hint();
  void start_autoplay();
  void stop_assist() { mode_ = AssistMode::none; }
  [[nodiscard]] bool is_hint_active() const { return mode_ == AssistMode::hint; }
  [[nodiscard]] bool is_autoplay_active() const { return mode_ == AssistMode::autoplay; }
  /// Whether autoplay is active at a speed that is too high for move animations and sounds.
  [[nodiscard]] bool is_fast_autoplay_active() const {
    return is_autoplay_active() && kAutoplaySpeeds[speed_index_] > 10;
  }

  [[nodiscard]] std::size_t get_speed_index() const { return speed_index_; }
  /// `index` wraps around kAutoplaySpeeds.
  void set_speed_index(std::size_t index) { speed_index_ = index % kAutoplaySpeeds.size(); }

  /// Polls the search, discards a result that does not start from `state`, and requests a new one if needed.
  void update(const GameState& state, Duration elapsed);
  /// Returns null unless a hint is active and its search has finished.
  [[nodiscard]] const EvaluatedMove* get_hint() const {
    return is_hint_active() && !best_line_.empty() ? &best_line_.front() : nullptr;
  }
  /// Returns autoplay's next move if it is due. The caller must apply it.
  [[nodiscard]] std::optional<Direction> pop_due_move();
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;

 private:
  enum class AssistMode : std::uint8_t { none, hint, autoplay };

  [[nodiscard]] Duration get_move_interval() const { return Duration{1s} / kAutoplaySpeeds[speed_index_]; }

  SearchClient search_client_;
  AssistMode mode_ = AssistMode::none;
  /// After the first hint, each state is searched before its hint is requested.
  bool should_prefetch_hints_ = false;
  std::size_t speed_index_ = 1;
  /// The coach's moves from the current state.
  std::deque<EvaluatedMove> best_line_;
  /// Elapsed time that autoplay has not yet converted to moves.
  Duration autoplay_accumulator_{};
};

}  // namespace brolly::twenty48
