#include "input/gesture_mapper.hpp"

#include <cmath>

namespace brolly {
namespace {

Direction get_dominant_direction(Point displacement) {
  if (std::abs(displacement.x) >= std::abs(displacement.y)) {
    return displacement.x < 0 ? Direction::left : Direction::right;
  }
  return displacement.y < 0 ? Direction::up : Direction::down;
}

}  // namespace

GestureMapper::Gestures GestureMapper::map_key_down(const KeyDown& event, const KeyBindings& bindings) {
  const std::optional<Command> command = bindings.find_command(event);
  if (!command) {
    return {};
  }
  Gestures gestures;
  if ((command == Command::primary_action || command == Command::up) && !event.is_repeat) {
    held_keys_.insert(event.key.scancode_name);
    gestures.emplace_back(Press{});
  }
  if (command <= Command::down) {
    gestures.emplace_back(Swipe{.direction = static_cast<Direction>(*command), .is_repeat = event.is_repeat});
  } else {
    gestures.emplace_back(CommandGesture{*command, event.is_repeat});
  }
  return gestures;
}

GestureMapper::Gestures GestureMapper::map_key_up(const KeyUp& event) {
  const bool was_held = held_keys_.erase(event.key.scancode_name) > 0;
  return was_held && !is_any_input_held() ? Gestures{Release{}} : Gestures{};
}

GestureMapper::Gestures GestureMapper::map_pointer(const PointerInput& input, float scale) {
  switch (input.phase) {
    case PointerInput::Phase::down: drag_ = Drag{input.position}; return {Press{input.position * scale}};
    case PointerInput::Phase::move: return map_pointer_move(input.position, scale);
    case PointerInput::Phase::up: return map_pointer_up(input.position, scale);
  }
  return {};
}

GestureMapper::Gestures GestureMapper::map_pointer_move(Point position, float scale) {
  Gestures gestures{Hover{position * scale}};
  if (drag_ && !drag_->has_swiped && (position - drag_->start).get_length() > kImmediateSwipeDistance) {
    drag_->has_swiped = true;
    gestures.emplace_back(Swipe{get_dominant_direction(position - drag_->start), drag_->start * scale});
  }
  return gestures;
}

GestureMapper::Gestures GestureMapper::map_pointer_up(Point position, float scale) {
  if (!drag_) {
    return {};
  }
  const Drag drag = *drag_;
  drag_.reset();
  Gestures gestures;
  if (!drag.has_swiped) {
    const Point displacement = position - drag.start;
    gestures.push_back(displacement.get_length() > kMinSwipeDistance
                           ? Gesture{Swipe{get_dominant_direction(displacement), drag.start * scale}}
                           : Gesture{Tap{drag.start * scale}});
  }
  if (!is_any_input_held()) {
    gestures.emplace_back(Release{position * scale});
  }
  return gestures;
}

void GestureMapper::reset() {
  drag_.reset();
  held_keys_.clear();
}

}  // namespace brolly
