#pragma once

#include <filesystem>
#include <utility>
#include <vector>

#include "core/time.hpp"
#include "input/input_event.hpp"
#include "platform/controller_set.hpp"
#include "platform/pointer_translator.hpp"

union SDL_Event;

namespace brolly::platform {

/// Converts SDL events into InputEvents.
class EventPump {
 public:
  /// `desktop_scale` is the number of SDL's screen coordinates in a window unit.
  explicit EventPump(float desktop_scale = 1) : pointer_(desktop_scale) {}

  /// Makes wait_for_events return. It may be called from any thread, but only while a VideoSubsystem exists.
  static void interrupt_wait();

  /// Blocks until an event arrives or `timeout` expires, and returns all pending events.
  [[nodiscard]] std::vector<InputEvent> wait_for_events(Duration timeout);

  /// Returns the files that were dropped on the window since the last call.
  [[nodiscard]] std::vector<std::filesystem::path> take_dropped_files() { return std::exchange(dropped_files_, {}); }
  /// Returns whether the window's position, size or state may have changed since the last call.
  [[nodiscard]] bool take_window_change() { return std::exchange(has_window_changed_, false); }

  [[nodiscard]] const ControllerSet& get_controllers() const { return controllers_; }

 private:
  void translate_event(const SDL_Event& event, std::vector<InputEvent>& input_events);
  void translate_window_event(const SDL_Event& event, std::vector<InputEvent>& input_events);

  PointerTranslator pointer_;
  ControllerSet controllers_;
  std::vector<std::filesystem::path> dropped_files_;
  bool has_window_changed_ = false;
};

}  // namespace brolly::platform
