#include "core/date.hpp"

#include <format>

#include "core/input_error.hpp"
#include "core/parsing.hpp"

namespace brolly {

Date parse_date(std::string_view text) {
  const Tokens parts = split(text, '-');
  if (parts.size() != 3 || parts[0].size() != 4) {
    throw InputError(std::format("write the date as YYYY-MM-DD, not {}", quote(text)));
  }
  const auto date = std::chrono::year{static_cast<int>(parse_number(parts[0], 1970, 9999, "the date's year"))} /
                    static_cast<int>(parse_number(parts[1], 1, 12, "the date's month")) /
                    static_cast<int>(parse_number(parts[2], 1, 31, "the date's day"));
  if (!date.ok()) {
    throw InputError(std::format("the date {} is not in the calendar", quote(text)));
  }
  return date;
}

std::string format_iso_date(Date date) {
  const std::chrono::year_month_day day{date};
  return std::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

}  // namespace brolly
