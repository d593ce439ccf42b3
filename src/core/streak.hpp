#pragma once

#include <span>

#include "core/date.hpp"

namespace brolly {

struct Streak {
  int current = 0;
  int longest = 0;
};

/// Counts consecutive days in `play_times`, which has one entry for each date, in ascending order. The current streak
/// need not include today. Neither a date skipped by a change of time zone nor a clock set back ends a streak.
[[nodiscard]] Streak compute_streak(std::span<const ZonedTimestamp> play_times, ZonedTimestamp now);

}  // namespace brolly
