#include "platform/event_pump.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <thread>
#include <tuple>

#include "platform/native_window.hpp"

namespace brolly::platform {
namespace {

Key to_key(const SDL_Keysym& key) {
  const std::string scancode_name = SDL_GetScancodeName(key.scancode);
  // A Latin letter that the layout lacks, as Greek does, is found at its US position, where it is also printed.
  const bool is_letter_position = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool has_us_name =
      is_letter_position ? (key.sym < SDLK_a || key.sym > SDLK_z) &&
                               SDL_GetScancodeFromKey('a' + (key.scancode - SDL_SCANCODE_A)) == SDL_SCANCODE_UNKNOWN
                         : key.sym >= 0x80 && (key.sym & SDLK_SCANCODE_MASK) == 0;
  return {scancode_name, has_us_name ? scancode_name : SDL_GetKeyName(key.sym)};
}

/// Waits for an event, and queues all that have arrived.
void wait_for_sdl_event(Duration timeout) {
  // SDL counts whole milliseconds. That is too coarse for frames at 144 Hz, but at 60 Hz not worth a second wake-up.
  constexpr Duration kMinRoundedTimeout = 10ms;
  if (timeout > 24h) {
    SDL_WaitEvent(nullptr);
  } else if (timeout >= kMinRoundedTimeout) {
    std::ignore = wait_for_queued_event(std::chrono::ceil<std::chrono::milliseconds>(timeout));
  } else {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    if (timeout < 1ms || !wait_for_queued_event(std::chrono::floor<std::chrono::milliseconds>(timeout))) {
      std::this_thread::sleep_until(std::min(deadline, std::chrono::steady_clock::now() + 2ms));
      SDL_PumpEvents();
    }
  }
}

bool is_joystick_event(const SDL_Event& event) {
  return event.type >= SDL_JOYAXISMOTION && event.type < SDL_FINGERDOWN;
}

}  // namespace

void EventPump::interrupt_wait() {
  SDL_Event event{.type = SDL_USEREVENT};
  SDL_PushEvent(&event);
}

std::vector<InputEvent> EventPump::wait_for_events(Duration timeout) {
  const auto start_time = std::chrono::steady_clock::now();
  const auto get_remaining_time = [&] {
    return std::max(timeout, 0us) - std::chrono::floor<Duration>(std::chrono::steady_clock::now() - start_time);
  };
  std::vector<InputEvent> input_events;
  // A stick at rest can send events continually, and must not wake the caller.
  bool has_other_event = false;
  do {
    wait_for_sdl_event(std::min(get_remaining_time(), controllers_.get_poll_interval()));
    controllers_.poll_controllers();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
      translate_event(event, input_events);
      has_other_event |= !is_joystick_event(event);
    }
  } while (input_events.empty() && !has_other_event && get_remaining_time() > 0us);
  return input_events;
}

void EventPump::translate_event(const SDL_Event& event, std::vector<InputEvent>& input_events) {
  pointer_.translate_event(event, input_events);
  controllers_.translate_event(event, input_events);
  switch (event.type) {
    case SDL_KEYDOWN: {
      const unsigned modifiers = event.key.keysym.mod;
      input_events.emplace_back(KeyDown{to_key(event.key.keysym), event.key.repeat != 0, (modifiers & KMOD_SHIFT) != 0,
                                        (modifiers & KMOD_CTRL) != 0, (modifiers & (KMOD_ALT | KMOD_GUI)) != 0});
      break;
    }
    case SDL_KEYUP: input_events.emplace_back(KeyUp{to_key(event.key.keysym)}); break;
    case SDL_TEXTINPUT: input_events.emplace_back(TextInput{event.text.text}); break;
    case SDL_WINDOWEVENT: translate_window_event(event, input_events); break;
    case SDL_DROPFILE: dropped_files_.emplace_back(event.drop.file); [[fallthrough]];
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_RENDER_DEVICE_RESET: input_events.emplace_back(SystemEvent::textures_lost); break;
    case SDL_QUIT: input_events.emplace_back(SystemEvent::quit); break;
    default: break;
  }
}

void EventPump::translate_window_event(const SDL_Event& event, std::vector<InputEvent>& input_events) {
  switch (event.window.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
      controllers_.set_focus(true);
      input_events.emplace_back(SystemEvent::focus_gained);
      break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
      controllers_.set_focus(false);
      input_events.emplace_back(SystemEvent::focus_lost);
      break;
    case SDL_WINDOWEVENT_LEAVE: input_events.emplace_back(SystemEvent::pointer_left); break;
    case SDL_WINDOWEVENT_CLOSE: input_events.emplace_back(SystemEvent::quit); break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: input_events.emplace_back(SystemEvent::redraw); [[fallthrough]];
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_MOVED: has_window_changed_ = true; break;
    default: break;
  }
}

}  // namespace brolly::platform
