#include "platform/controller_set.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace brolly::platform {
namespace {

// The system queues a controller's events, so a long interval delays a press but does not lose it.
constexpr Duration kActivePollInterval = 10ms;
constexpr Duration kIdlePollInterval = 50ms;
constexpr Duration kHotplugPollInterval = 3s;
constexpr Duration kMinHotplugPollInterval = 1s;
/// A controller is polled at the active interval for this long after an input.
constexpr Duration kActiveDuration = 15s;
/// The screensaver, which does not notice controllers, is inhibited for this long after an input.
constexpr Duration kScreensaverDelay = 3min;

ControllerFamily get_controller_family(SDL_GameController* controller) {
  switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return ControllerFamily::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return ControllerFamily::nintendo;
    default: return ControllerFamily::xbox;
  }
}

std::string get_button_name(const SDL_ControllerButtonEvent& event) {
  const char* name = SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.button));
  return name == nullptr ? "" : name;
}

Key make_controller_key(const std::string& name, ControllerFamily family) {
  return {.scancode_name = name, .device = InputDevice::controller, .controller_family = family};
}

}  // namespace

void ControllerSet::start_subsystem() {
  SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Duration ControllerSet::get_poll_interval() const {
  if (!has_focus_) {
    return Duration::max();
  }
  if (controllers_.empty()) {
    return kHotplugPollInterval;
  }
  return has_input_within(kActiveDuration) ? kActivePollInterval : kIdlePollInterval;
}

void ControllerSet::poll_controllers() {
  // Without a controller, an update only looks for new ones, which is not worth doing in every frame.
  const auto now = std::chrono::steady_clock::now();
  if (has_focus_ && (!controllers_.empty() || now - last_poll_time_ >= kMinHotplugPollInterval)) {
    last_poll_time_ = now;
    SDL_JoystickUpdate();
  }
  if (last_input_time_ && (!has_focus_ || !has_input_within(kScreensaverDelay))) {
    last_input_time_.reset();
    SDL_EnableScreenSaver();
  }
}

void ControllerSet::set_focus(bool has_focus) {
  has_focus_ = has_focus;
  poll_controllers();
  // Discard the input that was meant for another application.
  SDL_FlushEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP);
  for (Controller& controller : std::views::values(controllers_)) {
    controller = {controller.family};
  }
}

void ControllerSet::translate_event(const SDL_Event& event, std::vector<InputEvent>& input_events) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: add_controller(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: remove_controller(event.cdevice.which, input_events); break;
    case SDL_CONTROLLERBUTTONDOWN:
      press_button(event.cbutton.which, get_button_name(event.cbutton), input_events);
      break;
    case SDL_CONTROLLERBUTTONUP:
      release_button(event.cbutton.which, get_button_name(event.cbutton), input_events);
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        move_stick(event.caxis.which, event.caxis.axis, event.caxis.value, input_events);
      }
      break;
    default: break;
  }
}

bool ControllerSet::has_input_within(Duration duration) const {
  return last_input_time_ && std::chrono::steady_clock::now() - *last_input_time_ < duration;
}

// SDL_Quit closes the controllers that are still open.
void ControllerSet::add_controller(int device_index) {
  if (SDL_GameController* controller = SDL_GameControllerOpen(device_index)) {
    controllers_[SDL_JoystickGetDeviceInstanceID(device_index)].family = get_controller_family(controller);
  }
}

void ControllerSet::remove_controller(ControllerId id, std::vector<InputEvent>& input_events) {
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
  for (const std::string& name : auto{controllers_[id].held_buttons}) {
    release_button(id, name, input_events);
  }
  controllers_.erase(id);
  // A spare controller that switches itself off must not pause the game.
  if (active_id_ == id || controllers_.empty()) {
    input_events.emplace_back(SystemEvent::controller_lost);
  }
}

void ControllerSet::press_button(ControllerId id, const std::string& name, std::vector<InputEvent>& input_events) {
  Controller& controller = controllers_[id];
  controller.held_buttons.insert(name);
  input_events.emplace_back(KeyDown{make_controller_key(name, controller.family)});
  active_id_ = id;
  last_input_time_ = std::chrono::steady_clock::now();
  SDL_DisableScreenSaver();
}

void ControllerSet::release_button(ControllerId id, const std::string& name, std::vector<InputEvent>& input_events) {
  controllers_[id].held_buttons.erase(name);
  if (std::ranges::none_of(std::views::values(controllers_),
                           [&](const Controller& controller) { return controller.held_buttons.contains(name); })) {
    input_events.emplace_back(KeyUp{make_controller_key(name, controllers_[id].family)});
  }
}

/// Maps the left stick to the D-pad, one direction at a time. The two thresholds give hysteresis.
void ControllerSet::move_stick(ControllerId id, std::size_t axis, int position, std::vector<InputEvent>& input_events) {
  constexpr int kPressThreshold = 20'000;
  constexpr int kReleaseThreshold = 10'000;
  constexpr std::array kButtons{"dpleft", "dpright", "dpup", "dpdown"};
  std::array<int, 2>& stick_direction = controllers_[id].stick_direction;
  int& direction = stick_direction.at(axis);
  const auto get_name = [&] { return kButtons.at(2 * axis + (direction > 0 ? 1 : 0)); };
  if (direction != 0 && position * direction < kReleaseThreshold) {
    release_button(id, get_name(), input_events);
    direction = 0;
  }
  if (stick_direction == std::array{0, 0} && std::abs(position) > kPressThreshold) {
    direction = position > 0 ? 1 : -1;
    press_button(id, get_name(), input_events);
  }
}

}  // namespace brolly::platform
