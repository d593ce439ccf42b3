#include "platform/pointer_translator.hpp"

#include <SDL.h>

#include <cmath>

#include "core/time.hpp"

namespace brolly::platform {
namespace {

using Phase = PointerInput::Phase;

constexpr Duration kMaxDoubleClickInterval = 500ms;
/// In window units.
constexpr float kMaxDoubleClickDistance = 16;
/// A touchpad sends dozens of wheel events for one gesture. A longer gap between two of them starts another gesture.
constexpr Duration kMaxScrollEventInterval = 200ms;
/// In notches.
constexpr float kMinScrollDistance = 0.5F;

Point make_point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

// SDL repeats the events of the first finger as those of a mouse with the id SDL_TOUCH_MOUSEID.
void PointerTranslator::translate_event(const SDL_Event& event, std::vector<InputEvent>& input_events) {
  const Ticks time{event.common.timestamp};
  switch (event.type) {
    case SDL_MOUSEMOTION:
      if (event.motion.which != SDL_TOUCH_MOUSEID) {
        input_events.emplace_back(
            make_input(Phase::move, make_point(event.motion.x, event.motion.y), InputDevice::mouse, time));
      }
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button == SDL_BUTTON_LEFT && event.button.which != SDL_TOUCH_MOUSEID) {
        input_events.emplace_back(make_input(event.type == SDL_MOUSEBUTTONUP ? Phase::up : Phase::down,
                                             make_point(event.button.x, event.button.y), InputDevice::mouse, time));
      }
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: translate_touch(event, input_events); break;
    case SDL_MOUSEWHEEL: translate_scroll(-event.wheel.preciseY, time, input_events); break;
    default: break;
  }
}

PointerInput PointerTranslator::make_input(Phase phase, Point position, InputDevice device, Ticks time) {
  PointerInput input{phase, position * (1 / desktop_scale_), device};
  if (phase == Phase::down) {
    input.is_double_click = last_press_ && time - last_press_->time <= kMaxDoubleClickInterval &&
                            (input.position - last_press_->position).get_length() <= kMaxDoubleClickDistance;
    last_press_ = {time, input.position};
  }
  return input;
}

void PointerTranslator::translate_touch(const SDL_Event& event, std::vector<InputEvent>& input_events) {
  const SDL_TouchFingerEvent& touch = event.tfinger;
  // A touchpad's fingers have no window.
  SDL_Window* window = SDL_GetWindowFromID(touch.windowID);
  if (window == nullptr || (touch.type != SDL_FINGERDOWN && (!finger_ || finger_->id != touch.fingerId))) {
    return;
  }
  const auto add_input = [&](Phase phase) {
    input_events.emplace_back(make_input(phase, finger_->position, InputDevice::touch, Ticks{touch.timestamp}));
  };
  // A second finger completes the gesture of the first, so that both count.
  if (touch.type == SDL_FINGERDOWN && finger_) {
    add_input(Phase::up);
  }
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window, &width, &height);
  finger_ = {touch.fingerId, {touch.x * static_cast<float>(width), touch.y * static_cast<float>(height)}};
  if (touch.type == SDL_FINGERUP) {
    add_input(Phase::up);
    finger_.reset();
  } else {
    add_input(touch.type == SDL_FINGERDOWN ? Phase::down : Phase::move);
  }
}

void PointerTranslator::translate_scroll(float distance, Ticks time, std::vector<InputEvent>& input_events) {
  const bool is_reversal = distance * scroll_.distance < 0 && std::abs(distance) >= kMinScrollDistance;
  const float previous_distance =
      is_reversal || time - scroll_.last_time > kMaxScrollEventInterval ? 0 : scroll_.distance;
  scroll_ = {time, previous_distance + distance};
  if (std::abs(previous_distance) < kMinScrollDistance && std::abs(scroll_.distance) >= kMinScrollDistance) {
    input_events.emplace_back(Scroll{scroll_.distance > 0 ? 1 : -1});
  }
}

}  // namespace brolly::platform
