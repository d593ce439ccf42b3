#include "ui/focus_manager.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <variant>

namespace brolly::ui {

void FocusManager::begin_frame(bool is_menu, InputDevice device) {
  widgets_.clear();
  is_menu_ = is_menu;
  device_ = device;
}

WidgetState FocusManager::add_widget(Widget widget) {
  const std::size_t index = widgets_.size();
  const bool is_under_pointer = widget.is_enabled && pointer_position_ && widget.bounds.contains(*pointer_position_);
  const bool is_key_device = !is_pointer(device_);
  widget.has_initial_focus |= std::exchange(is_next_initial_focus_, false);
  widgets_.push_back(std::move(widget));
  return {.is_hovered = is_under_pointer && device_ == InputDevice::mouse,
          .is_pressed = pressed_index_ == index && (is_under_pointer || widgets_.back().on_drag),
          .is_focused = is_menu_ && is_key_device &&
                        (focused_index_ ? focused_index_ == index
                                        : widgets_.back().has_initial_focus && get_focused_index() == index)};
}

void FocusManager::end_frame() {
  if (focused_index_ >= widgets_.size()) {
    focused_index_.reset();
  }
}

FocusManager::InputResult FocusManager::handle_gesture(const Gesture& gesture) {
  return std::visit([&](const auto& alternative) { return this->process_gesture(alternative); }, gesture);
}

FocusManager::InputResult FocusManager::process_gesture(const Swipe& swipe) {
  if (swipe.start_position) {
    return get_drag_result();
  }
  if (!is_menu_) {
    return InputResult::ignored;
  }
  const OptionalIndex current_index = get_focused_index();
  if (!current_index) {
    return cycle_focus(1);
  }
  if (const auto on_adjust = widgets_[*current_index].on_adjust; on_adjust && is_horizontal(swipe.direction)) {
    on_adjust(get_sign(swipe.direction));
    return InputResult::focus_moved;
  }
  const OptionalIndex next_index = find_neighbour(widgets_[*current_index].bounds, swipe.direction);
  focused_index_ = next_index ? next_index : current_index;
  return next_index ? InputResult::focus_moved : InputResult::consumed;
}

FocusManager::InputResult FocusManager::process_gesture(const Tap& /*tap*/) const { return get_drag_result(); }

bool FocusManager::needs_widgets(const Gesture& gesture) const {
  return is_drag_captured_ || !(std::holds_alternative<Tap>(gesture) || std::holds_alternative<Release>(gesture));
}

FocusManager::InputResult FocusManager::get_drag_result() const {
  return is_drag_captured_ ? InputResult::consumed : InputResult::ignored;
}

FocusManager::InputResult FocusManager::process_gesture(const Press& press) {
  if (!press.position) {
    return InputResult::ignored;
  }
  pointer_position_ = press.position;
  pressed_index_ = find_widget_at(*press.position);
  is_drag_captured_ = pressed_index_.has_value();
  return process_gesture(Hover{*press.position});
}

FocusManager::InputResult FocusManager::process_gesture(const Release& release) {
  const OptionalIndex pressed_index = std::exchange(pressed_index_, std::nullopt);
  if (pressed_index && release.position && find_widget_at(*release.position) == pressed_index &&
      !widgets_[*pressed_index].on_drag) {
    focused_index_ = pressed_index;
    is_drag_captured_ = false;
    return activate_widget(*pressed_index);
  }
  // The screen receives every other Release, because it may be tracking a held key.
  is_drag_captured_ = false;
  return InputResult::ignored;
}

FocusManager::InputResult FocusManager::process_gesture(const Hover& hover) {
  pointer_position_ = hover.position;
  if (pressed_index_ && *pressed_index_ < widgets_.size()) {
    if (const auto on_drag = widgets_[*pressed_index_].on_drag; on_drag && widgets_[*pressed_index_].is_enabled) {
      on_drag(hover.position);
    }
  }
  return get_drag_result();
}

FocusManager::InputResult FocusManager::process_gesture(const CommandGesture& command_gesture) {
  const auto shortcut = std::ranges::find_if(
      widgets_, [&](const Widget& widget) { return widget.is_enabled && widget.shortcut == command_gesture.command; });
  if (shortcut != widgets_.end()) {
    return command_gesture.is_repeat && !shortcut->is_repeatable
               ? InputResult::consumed
               : activate_widget(static_cast<std::size_t>(shortcut - widgets_.begin()));
  }
  if (!is_menu_) {
    return InputResult::ignored;
  }
  if (command_gesture.command == Command::next || command_gesture.command == Command::previous) {
    return cycle_focus(command_gesture.command == Command::next ? 1 : -1);
  }
  const OptionalIndex focused_index = get_focused_index();
  const bool is_activation =
      command_gesture.command == Command::primary_action || command_gesture.command == Command::confirm;
  return is_activation && focused_index && !command_gesture.is_repeat ? activate_widget(*focused_index)
                                                                      : InputResult::ignored;
}

FocusManager::InputResult FocusManager::process_gesture(const Scroll& /*scroll*/) { return InputResult::ignored; }

FocusManager::InputResult FocusManager::process_gesture(const Cancel& /*cancel*/) {
  pointer_position_.reset();
  pressed_index_.reset();
  is_drag_captured_ = false;
  return InputResult::ignored;
}

FocusManager::InputResult FocusManager::activate_widget(std::size_t index) {
  const auto on_activate = widgets_[index].on_activate;
  if (!on_activate || !widgets_[index].is_enabled) {
    return InputResult::consumed;
  }
  on_activate();
  return InputResult::activated;
}

FocusManager::InputResult FocusManager::cycle_focus(int step) {
  const auto widget_count = static_cast<int>(widgets_.size());
  const int start_index = get_focused_index() ? static_cast<int>(*get_focused_index()) : widget_count - 1;
  for (int distance = 1; distance <= widget_count; ++distance) {
    const auto index = static_cast<std::size_t>((start_index + widget_count + step * distance) % widget_count);
    if (widgets_[index].is_enabled) {
      focused_index_ = index;
      return InputResult::focus_moved;
    }
  }
  return InputResult::ignored;
}

FocusManager::OptionalIndex FocusManager::get_focused_index() const {
  if (focused_index_ && *focused_index_ < widgets_.size()) {
    return focused_index_;
  }
  const auto initial = std::ranges::find(widgets_, true, &Widget::has_initial_focus);
  return initial == widgets_.end() ? OptionalIndex{} : OptionalIndex{initial - widgets_.begin()};
}

FocusManager::OptionalIndex FocusManager::find_widget_at(Point point) const {
  for (std::size_t index = widgets_.size(); index-- > 0;) {
    if (widgets_[index].bounds.contains(point)) {
      return index;
    }
  }
  return std::nullopt;
}

/// Returns the nearest enabled widget in `direction`. Widgets that are out of line with `from` are penalised.
FocusManager::OptionalIndex FocusManager::find_neighbour(Rect from, Direction direction) const {
  const auto transpose_if_vertical = [&](Rect rect) {
    return is_horizontal(direction) ? rect : Rect{rect.y, rect.x, rect.height, rect.width};
  };
  const Rect start = transpose_if_vertical(from);
  OptionalIndex nearest_index;
  float min_cost = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < widgets_.size(); ++index) {
    const Rect rect = transpose_if_vertical(widgets_[index].bounds);
    const float forward_distance =
        get_sign(direction) > 0 ? rect.get_centre().x - start.get_right() : start.x - rect.get_centre().x;
    const float gap = get_sign(direction) > 0 ? rect.x - start.get_right() : start.x - rect.get_right();
    const float lateral_distance = std::max({0.0F, rect.y - start.get_bottom(), start.y - rect.get_bottom()});
    const float cost =
        std::abs(gap) + (is_horizontal(direction) ? 6 : 0.3F) * lateral_distance + 0.02F * std::abs(rect.y - start.y);
    const bool is_skipped = direction == Direction::down && widgets_[index].is_in_heading;
    if (widgets_[index].is_enabled && !is_skipped && forward_distance > 0 && cost < min_cost) {
      min_cost = cost;
      nearest_index = index;
    }
  }
  return nearest_index;
}

}  // namespace brolly::ui
