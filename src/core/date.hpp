#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace brolly {

/// A calendar date, independent of any time zone.
using Date = std::chrono::sys_days;

/// A UTC time with the offset of the player's time zone at that time.
struct ZonedTimestamp {
  std::chrono::sys_seconds utc;
  std::chrono::seconds utc_offset{};

  [[nodiscard]] Date get_date() const { return std::chrono::floor<std::chrono::days>(utc + utc_offset); }
};

/// Parses YYYY-MM-DD. Throws InputError.
[[nodiscard]] Date parse_date(std::string_view text);
/// Formats `date` as YYYY-MM-DD.
[[nodiscard]] std::string format_iso_date(Date date);

}  // namespace brolly
