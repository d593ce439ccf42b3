#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/date.hpp"
#include "core/localised_text.hpp"

namespace brolly {

enum class PluralRule : std::uint8_t {
  single_form,
  one_is_singular,
  zero_and_one_are_singular,
  /// Three forms: for 1, 21, 31…; for 2 to 4, 22 to 24…; and for the others.
  east_slavic,
};

/// A language's conventions for plurals, numbers and dates, from CLDR 48. Lists of names are separated by commas.
struct Locale {
  /// Also the name of the .po file.
  std::string_view code;
  std::string_view native_name;
  PluralRule plural_rule = PluralRule::one_is_singular;

  std::string_view group_separator = ",";
  /// An integer part with fewer digits has no group separator.
  std::size_t min_grouped_digit_count = 4;
  std::string_view decimal_separator = ".";
  std::string_view percent_suffix = "%";

  std::chrono::weekday first_weekday = std::chrono::Monday;
  /// Indexed by DateStyle. {0} is the day, {1} the month's or weekday's name, {2} the year and {3} the month's number.
  std::array<std::string_view, 5> date_patterns;
  /// In a date, where Russian uses the genitive.
  std::string_view month_names;
  std::string_view abbreviated_month_names;
  /// In a heading.
  std::string_view standalone_month_names;
  /// From Sunday.
  std::string_view weekday_names;

  /// Returns the N of the `msgstr[N]` that applies to `count`.
  [[nodiscard]] std::size_t get_plural_index(std::int64_t count) const;
  /// The last `fraction_digit_count` digits of `scaled_value` follow the decimal separator.
  [[nodiscard]] std::string format_decimal(std::int64_t scaled_value, int fraction_digit_count) const;
  [[nodiscard]] std::string format_date(Date date, DateStyle style) const;
};

/// Returns the supported languages. English is the first.
[[nodiscard]] std::span<const Locale> get_locales();
/// Returns English for a `code` that is not supported.
[[nodiscard]] const Locale& get_locale(std::string_view code);

}  // namespace brolly
