#include "games/twenty48/screens/assist_controller.hpp"

#include <algorithm>

namespace brolly::twenty48 {
namespace {

/// Autoplay requests the moves for this long at once, and accumulates at most this much time.
constexpr Duration kAutoplayLookahead = 100ms;

}  // namespace

void AssistController::start_hint() {
  mode_ = AssistMode::hint;
  should_prefetch_hints_ = true;
}

void AssistController::start_autoplay() {
  mode_ = AssistMode::autoplay;
  autoplay_accumulator_ = get_move_interval();
}

void AssistController::update(const GameState& state, Duration elapsed) {
  if (const auto moves = search_client_.poll_result()) {
    best_line_.assign(moves->begin(), moves->end());
  }
  if (!best_line_.empty() && best_line_.front().entry.state != state) {
    best_line_.clear();
  }
  if (is_over(state)) {
    stop_assist();
    return;
  }
  autoplay_accumulator_ = std::min(autoplay_accumulator_ + elapsed, std::max(get_move_interval(), kAutoplayLookahead));
  if ((mode_ != AssistMode::none || should_prefetch_hints_) && best_line_.empty() && !search_client_.is_busy()) {
    const int move_count =
        is_autoplay_active() ? std::max(1, static_cast<int>(kAutoplayLookahead / get_move_interval())) : 1;
    search_client_.request_best_line(state, move_count);
  }
}

std::optional<Direction> AssistController::pop_due_move() {
  if (!is_autoplay_active() || best_line_.empty() || autoplay_accumulator_ < get_move_interval()) {
    return std::nullopt;
  }
  autoplay_accumulator_ -= get_move_interval();
  const Direction direction = best_line_.front().entry.direction;
  best_line_.pop_front();
  return direction;
}

ui::RedrawDelay AssistController::get_redraw_delay() const {
  if (mode_ != AssistMode::none && best_line_.empty()) {
    return SearchClient::kPollInterval;
  }
  return is_autoplay_active() ? std::max(get_move_interval() - autoplay_accumulator_, ui::kNextFrame) : ui::kNoRedraw;
}

}  // namespace brolly::twenty48
