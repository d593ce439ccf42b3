#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "input/input_event.hpp"

union SDL_Event;

namespace brolly::platform {

/// Converts SDL's mouse, wheel and touch events into those of one pointer.
class PointerTranslator {
 public:
  /// `desktop_scale` is the number of SDL's screen coordinates in a window unit.
  explicit PointerTranslator(float desktop_scale) : desktop_scale_(desktop_scale) {}

  /// Ignores an `event` of any other kind.
  void translate_event(const SDL_Event& event, std::vector<InputEvent>& input_events);

 private:
  /// An event's timestamp.
  using Ticks = std::chrono::duration<std::uint32_t, std::milli>;

  struct LastPress {
    Ticks time{};
    Point position;
  };
  struct Finger {
    std::int64_t id = 0;
    Point position;
  };
  struct ScrollGesture {
    Ticks last_time{};
    /// In notches of a wheel. Positive is down.
    float distance = 0;
  };

  /// `position` is in SDL's screen coordinates.
  [[nodiscard]] PointerInput make_input(PointerInput::Phase phase, Point position, InputDevice device, Ticks time);
  void translate_touch(const SDL_Event& event, std::vector<InputEvent>& input_events);
  void translate_scroll(float distance, Ticks time, std::vector<InputEvent>& input_events);

  float desktop_scale_;
  std::optional<LastPress> last_press_;
  /// The finger that is the pointer: the one that touched last.
  std::optional<Finger> finger_;
  ScrollGesture scroll_;
};

}  // namespace brolly::platform
