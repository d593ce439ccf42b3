#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/runner/rules/event.hpp"

namespace brolly::runner {

/// A recording covers at most this much of a run.
inline constexpr std::int64_t kMaxRecordedTicks = ms_to_ticks(20 * 60'000);
inline constexpr std::size_t kMaxInputCount = 20'000;

struct ButtonInput {
  std::int64_t tick = 0;
  /// The button was released by a Pause action.
  bool is_pause = false;
  bool operator==(const ButtonInput&) const = default;
};

/// A run's presses and releases, which alternate. With the initial state, they determine the whole run.
struct InputRecording {
  std::vector<ButtonInput> inputs;

  /// Throws InputError unless `text` is a result of format_text within the limits above.
  [[nodiscard]] static InputRecording parse_text(std::string_view text);
  /// Returns the inputs in [first, last), in about 1.5 characters each. The texts of adjacent ranges can be
  /// concatenated.
  [[nodiscard]] std::string format_text(std::size_t first = 0, std::size_t last = kMaxInputCount) const;

  /// Appends an input if `event` has changed the button's state.
  void record_event(const Event& event);

  bool operator==(const InputRecording&) const = default;
};

}  // namespace brolly::runner
