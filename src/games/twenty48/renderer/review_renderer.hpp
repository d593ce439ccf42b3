#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "games/twenty48/ai/game_analysis.hpp"
#include "games/twenty48/renderer/board_animation.hpp"
#include "ui/draw_context.hpp"

namespace brolly::twenty48 {

/// What the review screen shows.
struct ReviewModel {
  GameState final_state;
  const GameAnalysis& analysis;
  bool is_analysing = true;
  /// The value after each evaluated move, then that of `final_state` once all moves are evaluated.
  std::vector<double> chart_percentages;
  /// These two are set when the analysis ends.
  std::vector<std::size_t> key_move_indices;
  std::optional<HabitCost> costliest_habit;
  /// The board shown is the one before this move, or the final board if this is `final_state.move_count`.
  std::int64_t selected_index = 0;
  BoardAnimation animation;

  [[nodiscard]] std::int64_t get_evaluated_count() const { return std::ssize(analysis.get_moves()); }
  /// Returns null if the final board is selected.
  [[nodiscard]] const EvaluatedMove* get_selected_move() const {
    return selected_index < get_evaluated_count() ? &analysis.get_moves()[selected_index] : nullptr;
  }
  [[nodiscard]] const GameState& get_selected_state() const {
    const EvaluatedMove* move = get_selected_move();
    return move != nullptr ? move->entry.state : final_state;
  }
};

struct ReviewCallbacks {
  std::function<void()> on_close;
  /// Receives a move index, which may be out of range.
  std::function<void(std::int64_t)> on_select;
  /// Receives -1 for the previous move and 1 for the next.
  std::function<void(int)> on_scrub;
  std::function<void()> on_rewind;
};

void draw_review_screen(ui::DrawContext& context, const ReviewModel& model, const ReviewCallbacks& callbacks);

}  // namespace brolly::twenty48
