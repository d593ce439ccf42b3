#include "games/match3/screens/swap_input_handler.hpp"

#include <algorithm>
#include <utility>

#include "ui/screen.hpp"

namespace brolly::match3 {
namespace {

constexpr Duration kCursorMoveDuration = 70ms;
constexpr Duration kSelectionDuration = 80ms;

std::optional<SpriteId> find_movable_sprite(std::optional<Cell> cell, const AnimationTimeline& timeline) {
  const auto id = cell ? timeline.find_sprite_at(*cell) : std::nullopt;
  const auto is_movable = [&](const Sprite& sprite) {
    return sprite.id == id && sprite.get_piece(timeline.get_time()).is_movable();
  };
  return std::ranges::any_of(timeline.get_sprites(), is_movable) ? id : std::nullopt;
}

}  // namespace

SwapInputHandler::Result SwapInputHandler::handle_gesture(const Gesture& gesture, const AnimationTimeline& timeline,
                                                          const BoardLayout& layout) {
  const std::optional<SpriteId> previous_sprite = get_selection_state().selected_sprite;
  const Result result = dispatch_gesture(gesture, timeline, layout);
  if (const auto sprite = get_selection_state().selected_sprite; sprite && sprite != previous_sprite) {
    selection_tween_ = ui::start_tween(kSelectionDuration);
  }
  return result;
}

std::optional<Cell> SwapInputHandler::find_target_cell(const Gesture& gesture, const AnimationTimeline& timeline,
                                                       const BoardLayout& layout) const {
  std::optional<Cell> visual_cell;
  if (const auto* tap = std::get_if<Tap>(&gesture)) {
    visual_cell = layout.find_cell_at(tap->position);
  } else if (is_select_command(gesture)) {
    visual_cell = cursor_cell_;
  }
  return visual_cell.and_then([&](Cell cell) { return timeline.find_sprite_at(cell); }).and_then([&](SpriteId id) {
    return timeline.get_logical_cell(id);
  });
}

void SwapInputHandler::advance(Duration elapsed) {
  cursor_tween_.advance(elapsed);
  selection_tween_.advance(elapsed);
}

SelectionState SwapInputHandler::get_selection_state() const {
  return {
      .cursor_position = lerp(cursor_start_position_, to_point(cursor_cell_), ease::out(cursor_tween_.get_progress())),
      .hovered_cell = hovered_cell_,
      .selected_sprite = pressed_sprite_ ? pressed_sprite_ : selected_sprite_,
      .selection_progress = selection_tween_.get_progress()};
}

SwapInputHandler::Result SwapInputHandler::dispatch_gesture(const Gesture& gesture, const AnimationTimeline& timeline,
                                                            const BoardLayout& layout) {
  if (selected_sprite_ && !timeline.get_visual_cell(*selected_sprite_)) {
    selected_sprite_.reset();
  }
  if (const auto* swipe = std::get_if<Swipe>(&gesture)) {
    return handle_swipe(*swipe, timeline);
  }
  if (is_select_command(gesture)) {
    return select_sprite(selected_sprite_ ? selected_sprite_ : find_movable_sprite(cursor_cell_, timeline), timeline);
  }
  if (const auto* press = std::get_if<Press>(&gesture); press != nullptr && press->position) {
    dragged_sprite_ = pressed_sprite_ = find_movable_sprite(layout.find_cell_at(*press->position), timeline);
    return {.has_selected = pressed_sprite_.has_value()};
  }
  if (std::holds_alternative<Tap>(gesture)) {
    Result result = select_sprite(std::exchange(dragged_sprite_, std::nullopt), timeline);
    // The preceding Press has already reported the selection.
    result.has_selected = false;
    return result;
  }
  if (const auto* hover = std::get_if<Hover>(&gesture)) {
    hovered_cell_ = layout.find_cell_at(hover->position);
  } else if (std::holds_alternative<Release>(gesture)) {
    pressed_sprite_.reset();
  } else if (std::holds_alternative<Cancel>(gesture)) {
    clear_selection();
    hovered_cell_.reset();
  }
  return {};
}

SwapInputHandler::Result SwapInputHandler::handle_swipe(const Swipe& swipe, const AnimationTimeline& timeline) {
  if (const auto sprite = swipe.start_position ? dragged_sprite_ : selected_sprite_) {
    return request_swap(*sprite, swipe.direction, timeline);
  }
  if (const Cell next_cell = get_neighbour(cursor_cell_, swipe.direction);
      !swipe.start_position && timeline.get_terrain().contains(next_cell)) {
    cursor_start_position_ = get_selection_state().cursor_position;
    cursor_cell_ = next_cell;
    cursor_tween_ = ui::start_tween(kCursorMoveDuration);
  }
  return {};
}

/// Swaps `sprite` with the selected sprite if they are adjacent. Otherwise toggles the selection of `sprite`.
SwapInputHandler::Result SwapInputHandler::select_sprite(std::optional<SpriteId> sprite,
                                                         const AnimationTimeline& timeline) {
  pressed_sprite_.reset();
  if (selected_sprite_ && sprite) {
    for (const Direction direction : kDirections) {
      if (get_neighbour(*timeline.get_visual_cell(*selected_sprite_), direction) == timeline.get_visual_cell(*sprite)) {
        return request_swap(*selected_sprite_, direction, timeline);
      }
    }
  }
  selected_sprite_ = sprite == selected_sprite_ ? std::nullopt : sprite;
  return {.has_selected = selected_sprite_.has_value()};
}

SwapInputHandler::Result SwapInputHandler::request_swap(SpriteId sprite, Direction direction,
                                                        const AnimationTimeline& timeline) {
  clear_selection();
  const std::optional<Cell> visual_cell = timeline.get_visual_cell(sprite);
  const auto neighbour =
      visual_cell ? find_movable_sprite(get_neighbour(*visual_cell, direction), timeline) : std::nullopt;
  const std::optional<Cell> from = timeline.get_logical_cell(sprite);
  if (!from || !neighbour || timeline.get_logical_cell(*neighbour) != get_neighbour(*from, direction)) {
    return {.blocked_swap = BlockedSwap{sprite, direction}};
  }
  return {.swap = Swap{*from, get_neighbour(*from, direction)}};
}

}  // namespace brolly::match3
