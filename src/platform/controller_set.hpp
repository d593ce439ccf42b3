#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "input/input_event.hpp"

union SDL_Event;

namespace brolly::platform {

/// The attached controllers. It converts their events into key events, and decides how often they are read: SDL cannot
/// wait for a controller, and would read it every millisecond.
class ControllerSet {
 public:
  /// Can take seconds on some machines, so call it after the first frame.
  static void start_subsystem();

  /// Returns the longest time until the next `poll_controllers`, or Duration::max().
  [[nodiscard]] Duration get_poll_interval() const;
  /// Queues SDL events for what has changed. Call it in every frame too.
  void poll_controllers();
  /// Controllers are read only while the window has the focus.
  void set_focus(bool has_focus);

  /// Ignores an `event` that is not a controller's.
  void translate_event(const SDL_Event& event, std::vector<InputEvent>& input_events);

 private:
  using ControllerId = std::int32_t;

  struct Controller {
    ControllerFamily family{};
    /// The direction of the left stick on each axis: -1, 0 or 1.
    std::array<int, 2> stick_direction{};
    std::set<std::string> held_buttons;
  };

  [[nodiscard]] bool has_input_within(Duration duration) const;
  void add_controller(int device_index);
  void remove_controller(ControllerId id, std::vector<InputEvent>& input_events);
  void press_button(ControllerId id, const std::string& name, std::vector<InputEvent>& input_events);
  void release_button(ControllerId id, const std::string& name, std::vector<InputEvent>& input_events);
  void move_stick(ControllerId id, std::size_t axis, int position, std::vector<InputEvent>& input_events);

  std::map<ControllerId, Controller> controllers_;
  /// The controller that was used last.
  std::optional<ControllerId> active_id_;
  std::optional<std::chrono::steady_clock::time_point> last_input_time_;
  std::chrono::steady_clock::time_point last_poll_time_;
  bool has_focus_ = true;
};

}  // namespace brolly::platform
