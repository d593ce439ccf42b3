#pragma once

#include <optional>

#include "core/tween.hpp"
#include "games/match3/renderer/animation_timeline.hpp"
#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/renderer/match3_renderer.hpp"
#include "input/gesture.hpp"

namespace brolly::match3 {

/// Whether `gesture` is a press of a key or button that selects.
[[nodiscard]] inline bool is_select_command(const Gesture& gesture) {
  return is_command_gesture(gesture, Command::primary_action) || is_command_gesture(gesture, Command::confirm);
}

/// Turns drags, pairs of taps and cursor keys into swaps. It selects sprites instead of cells, so a swap always applies
/// to the two pieces that the player pointed at, even while they fall.
class SwapInputHandler {
 public:
  /// An attempted swap whose pieces are not both movable, adjacent in GameState::board and almost at rest.
  struct BlockedSwap {
    SpriteId sprite{};
    Direction direction{};
  };
  struct Result {
    /// In the cells of GameState::board.
    std::optional<Swap> swap;
    bool has_selected = false;
    std::optional<BlockedSwap> blocked_swap;
  };

  explicit SwapInputHandler(const Board& board)
      : cursor_cell_{board.get_row_count() / 2, board.get_column_count() / 2} {}

  Result handle_gesture(const Gesture& gesture, const AnimationTimeline& timeline, const BoardLayout& layout);
  /// Returns the cell of GameState::board that `gesture` chooses as a booster's target, if it chooses one.
  [[nodiscard]] std::optional<Cell> find_target_cell(const Gesture& gesture, const AnimationTimeline& timeline,
                                                     const BoardLayout& layout) const;
  void clear_selection() { pressed_sprite_ = dragged_sprite_ = selected_sprite_ = std::nullopt; }
  void advance(Duration elapsed);
  [[nodiscard]] bool is_running() const { return cursor_tween_.is_running() || selection_tween_.is_running(); }
  [[nodiscard]] SelectionState get_selection_state() const;

 private:
  Result dispatch_gesture(const Gesture& gesture, const AnimationTimeline& timeline, const BoardLayout& layout);
  Result handle_swipe(const Swipe& swipe, const AnimationTimeline& timeline);
  Result select_sprite(std::optional<SpriteId> sprite, const AnimationTimeline& timeline);
  Result request_swap(SpriteId sprite, Direction direction, const AnimationTimeline& timeline);

  Cell cursor_cell_;
  Point cursor_start_position_;
  Tween cursor_tween_;
  Tween selection_tween_;
  std::optional<Cell> hovered_cell_;
  /// Set from a pointer's Press until its Release.
  std::optional<SpriteId> pressed_sprite_;
  /// The sprite of the last Press. It outlives the Release, which precedes a Tap or a short Swipe.
  std::optional<SpriteId> dragged_sprite_;
  std::optional<SpriteId> selected_sprite_;
};

}  // namespace brolly::match3
