#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "input/gesture.hpp"
#include "input/input_event.hpp"
#include "input/key_bindings.hpp"

namespace brolly {

/// Converts keyboard, controller, mouse and touch events into gestures.
class GestureMapper {
 public:
  /// A drag becomes a Swipe as soon as it exceeds this distance, in window units.
  static constexpr float kImmediateSwipeDistance = 30;
  /// On release, a shorter drag is a Swipe if it exceeds this distance, and otherwise a Tap.
  static constexpr float kMinSwipeDistance = 8;

  using Gestures = std::vector<Gesture>;

  [[nodiscard]] Gestures map_key_down(const KeyDown& event, const KeyBindings& bindings);
  [[nodiscard]] Gestures map_key_up(const KeyUp& event);
  /// `scale` is the number of canvas units per window unit.
  [[nodiscard]] Gestures map_pointer(const PointerInput& input, float scale);
  /// Clears the held keys and the drag, so that their release produces no gesture.
  void reset();

 private:
  struct Drag {
    Point start;
    bool has_swiped = false;
  };

  [[nodiscard]] bool is_any_input_held() const { return drag_ || !held_keys_.empty(); }
  [[nodiscard]] Gestures map_pointer_move(Point position, float scale);
  [[nodiscard]] Gestures map_pointer_up(Point position, float scale);

  std::optional<Drag> drag_;
  std::set<std::string> held_keys_;
};

}  // namespace brolly
