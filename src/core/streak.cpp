#include "core/streak.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace brolly {
namespace {

/// Returns whether `later` is at most one calendar day after `earlier`, in the time zone of either.
bool is_consecutive_day(ZonedTimestamp earlier, ZonedTimestamp later) {
  const Date date = std::min(later.get_date(), ZonedTimestamp{later.utc, earlier.utc_offset}.get_date());
  return date <= earlier.get_date() + std::chrono::days{1};
}

}  // namespace

Streak compute_streak(std::span<const ZonedTimestamp> play_times, ZonedTimestamp now) {
  Streak streak;
  int run_length = 0;
  for (std::size_t index = 0; index < play_times.size(); ++index) {
    run_length = index > 0 && is_consecutive_day(play_times[index - 1], play_times[index]) ? run_length + 1 : 1;
    streak.longest = std::max(streak.longest, run_length);
    // A play time after `now` means that the clock was or is wrong. It still counts toward the current streak.
    if (is_consecutive_day(play_times[index], now)) {
      streak.current = std::max(streak.current, run_length);
    }
  }
  return streak;
}

}  // namespace brolly
