#include "games/twenty48/renderer/time_format.hpp"

#include <chrono>
#include <cstdint>
#include <format>
#include <string>

namespace brolly::twenty48 {
namespace {

std::string format_clock_digits(PlayTime time) {
  const std::int64_t seconds = std::chrono::floor<std::chrono::seconds>(time).count();
  return seconds < 3600 ? std::format("{}:{:02}", seconds / 60, seconds % 60)
                        : std::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// Appends the tenths of a second in `time` to `whole_part`, with the language's decimal separator.
LocalisedText append_tenths(std::string whole_part, Deciseconds time) {
  // The decimal supplies the last digit.
  whole_part.pop_back();
  return LocalisedText::from_format(
      "{}{}", {LocalisedText::from_verbatim(whole_part), LocalisedText::from_decimal(time.count() % 100, 1)});
}

}  // namespace

LocalisedText format_time(PlayTime time) { return LocalisedText::from_verbatim(format_clock_digits(time)); }

LocalisedText format_precise_time(PlayTime time) {
  return append_tenths(format_clock_digits(time), std::chrono::floor<Deciseconds>(time));
}

LocalisedText format_time_difference(PlayTime time, PlayTime reference_time) {
  const Deciseconds difference =
      std::chrono::abs(std::chrono::floor<Deciseconds>(time) - std::chrono::floor<Deciseconds>(reference_time));
  const std::string whole_part =
      difference < std::chrono::minutes{1} ? std::to_string(difference.count() / 10) : format_clock_digits(difference);
  return append_tenths((time < reference_time ? "−" : "+") + whole_part, difference);
}

}  // namespace brolly::twenty48
