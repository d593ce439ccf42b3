#pragma once

#include <cstdint>
#include <functional>

#include "games/api/game_host.hpp"
#include "games/twenty48/renderer/review_renderer.hpp"
#include "games/twenty48/rules/action.hpp"
#include "games/twenty48/rules/undo_stack.hpp"
#include "games/twenty48/screens/game_analyser.hpp"
#include "ui/screen.hpp"

namespace brolly::twenty48 {

/// Evaluates every move of a game on the search thread, and lets the player scrub through them meanwhile.
class ReviewScreen final : public ui::Screen {
 public:
  /// Receives CompleteReview and Rewind.
  using ActionCallback = std::function<void(const Action&)>;

  ReviewScreen(const GameState& state, const UndoStack& undo_stack, SearchWorker& search_worker, games::GameHost& host,
               ActionCallback on_action);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override {
    return ui::redraw_if(model_.is_analysing || model_.animation.is_running());
  }

 private:
  void finish_analysis();
  /// Clamps `index` to the evaluated moves.
  void select_move(std::int64_t index);
  /// Moves the selection by `sign`, or further while a key is held.
  void scrub_selection(int sign);
  void rewind_to_selection();

  games::GameHost& host_;
  ActionCallback on_action_;
  GameAnalyser analyser_;
  ReviewModel model_;
  int scrub_repeat_count_ = 0;
  Duration time_since_scrub_{};
};

}  // namespace brolly::twenty48
