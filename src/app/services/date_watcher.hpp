#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "app/services/platform_services.hpp"
#include "ui/screen.hpp"

namespace brolly::app {

/// Tells a screen that shows today's challenge when the local date changes.
class DateWatcher {
 public:
  /// The main loop's timeout does not advance during a suspend or a clock change, so the date is also polled.
  static constexpr Duration kPollInterval = 30s;

  explicit DateWatcher(const PlatformServices& platform) : platform_(platform), now_(platform.get_current_time()) {}

  /// Reads the clock, and returns whether the date differs from that of the previous reading.
  bool poll_date_change() {
    const Date previous_date = std::exchange(now_, platform_.get_current_time()).get_date();
    return previous_date != get_date();
  }

  /// These two return the last reading.
  [[nodiscard]] ZonedTimestamp get_time() const { return now_; }
  [[nodiscard]] Date get_date() const { return now_.get_date(); }

  /// Returns the time until poll_date_change is next due.
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const {
    return std::min<Duration>(kPollInterval, get_date() + std::chrono::days{1} - (now_.utc + now_.utc_offset));
  }

 private:
  const PlatformServices& platform_;
  ZonedTimestamp now_;
};

}  // namespace brolly::app
