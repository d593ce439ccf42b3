#include "games/runner/rules/input_recording.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "core/input_error.hpp"
#include "core/parsing.hpp"

namespace brolly::runner {
namespace {

// An input is the number of ticks since the previous one: any number of prefixes, of which the nth adds n + 1 times
// kDigits.size(), then one digit.
constexpr std::string_view kDigits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kPrefixes = "0123456789";
constexpr char kPauseMark = '_';

}  // namespace

InputRecording InputRecording::parse_text(std::string_view text) {
  InputRecording recording;
  ButtonInput input;
  for (const char character : text) {
    const std::size_t digit = kDigits.find(character);
    if (const std::size_t prefix = kPrefixes.find(character); prefix != std::string_view::npos) {
      input.tick += static_cast<std::int64_t>((prefix + 1) * kDigits.size());
    } else if (digit != std::string_view::npos) {
      input.tick += static_cast<std::int64_t>(digit);
      recording.inputs.push_back(std::exchange(input, {input.tick}));
    } else if (character == kPauseMark) {
      input.is_pause = true;
    } else {
      throw InputError(std::format("a recording cannot contain {}", quote({&character, 1})));
    }
    if (input.tick > kMaxRecordedTicks || recording.inputs.size() > kMaxInputCount) {
      throw InputError(std::format("a recording has at most {} inputs in {} ticks", kMaxInputCount, kMaxRecordedTicks));
    }
  }
  return recording;
}

std::string InputRecording::format_text(std::size_t first, std::size_t last) const {
  std::string text;
  for (std::size_t index = first; index < std::min(last, inputs.size()); ++index) {
    if (inputs[index].is_pause) {
      text += kPauseMark;
    }
    auto delay = static_cast<std::size_t>(inputs[index].tick - (index == 0 ? 0 : inputs[index - 1].tick));
    while (delay >= kDigits.size()) {
      const std::size_t multiple = std::min(delay / kDigits.size(), kPrefixes.size());
      text += kPrefixes[multiple - 1];
      delay -= multiple * kDigits.size();
    }
    text += kDigits[delay];
  }
  return text;
}

void InputRecording::record_event(const Event& event) {
  const bool is_button_down = inputs.size() % 2 == 1;
  const bool is_pause = event.kind == EventKind::paused;
  const bool has_changed_button =
      is_button_down ? is_pause || event.kind == EventKind::button_released : event.kind == EventKind::button_pressed;
  if (has_changed_button && event.tick <= kMaxRecordedTicks && inputs.size() < kMaxInputCount &&
      (inputs.empty() || inputs.back().tick <= event.tick)) {
    inputs.push_back({event.tick, is_pause});
  }
}

}  // namespace brolly::runner
