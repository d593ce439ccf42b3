#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/date.hpp"

namespace brolly {

class Translations;

enum class DateStyle : std::uint8_t {
  /// 8 January 2027
  full,
  /// 8 Jan 2027
  abbreviated,
  /// 8 January
  day_month,
  /// January 2027
  month_year,
  /// Fri
  weekday,
};

/// Text for the player, stored as a message id and its arguments, or as a number or date. It is translated and
/// formatted when drawn, so only the renderer needs the translations and a change of language applies immediately.
class LocalisedText {
 public:
  LocalisedText() = default;

  /// Formats `number` with thousands separators, as in 14,236. Implicit, so that integers can be arguments.
  template <std::integral Number>
  // NOLINTNEXTLINE(google-explicit-constructor)
  LocalisedText(Number number) : LocalisedText(from_decimal(static_cast<std::int64_t>(number), 0)) {}

  /// Text that is never translated, such as a name or a path.
  static LocalisedText from_verbatim(std::string text);
  /// A format string that is never translated, such as "{} / {}". Its arguments are.
  static LocalisedText from_format(std::string format_string, std::vector<LocalisedText> arguments);
  /// For message ids from data files; use `tr` for literals. If `arguments` is empty, braces are literal text.
  static LocalisedText from_message_id(std::string message_id, std::vector<LocalisedText> arguments = {});
  /// Use `tr_count` instead. `plural` must outlive the result.
  static LocalisedText from_plural(std::string singular, std::string_view plural, std::int64_t count,
                                   std::vector<LocalisedText> arguments);
  /// The last `fraction_digit_count` digits of `scaled_value` follow the decimal separator: (1234, 1) is 123.4.
  static LocalisedText from_decimal(std::int64_t scaled_value, int fraction_digit_count);
  static LocalisedText from_percent(std::int64_t percent);
  static LocalisedText from_date(Date date, DateStyle style = DateStyle::abbreviated);

  [[nodiscard]] bool empty() const { return kind_ < Kind::decimal && text_.empty(); }
  /// Falls back to English for a message that is not in `translations`, or whose placeholders there are malformed.
  [[nodiscard]] std::string translate(const Translations& translations) const;
  [[nodiscard]] std::string to_english() const;

  bool operator==(const LocalisedText&) const = default;

 private:
  enum class Kind : std::uint8_t { verbatim, format, message, plural_message, decimal, percent, date };

  LocalisedText(Kind kind, std::string text, std::vector<LocalisedText> arguments);
  LocalisedText(Kind kind, std::int64_t value, int value_format);
  [[nodiscard]] std::string translate_message(const Translations& translations) const;
  [[nodiscard]] std::string substitute_arguments(std::string_view format_string,
                                                 const Translations& translations) const;

  std::string text_;
  std::string_view plural_text_;
  std::vector<LocalisedText> arguments_;
  /// A number, the count of a plural message, or days since the epoch.
  std::int64_t value_ = 0;
  /// The number of fraction digits, or a DateStyle.
  int value_format_ = 0;
  Kind kind_ = Kind::verbatim;
};

/// Returns translatable text. `message_id` must be a string literal, with a `{}` for each of at most 6 `arguments`,
/// which are integers or LocalisedText.
template <typename... Arguments>
[[nodiscard]] LocalisedText tr(const char* message_id, const Arguments&... arguments) {
  return LocalisedText::from_message_id(message_id, {LocalisedText{arguments}...});
}

/// Like `tr`, with `count` as the first argument: `tr_count("{} move", "{} moves", move_count)`.
template <typename... Arguments>
[[nodiscard]] LocalisedText tr_count(const char* singular, const char* plural, std::int64_t count,
                                     const Arguments&... arguments) {
  return LocalisedText::from_plural(singular, plural, count, {LocalisedText{count}, LocalisedText{arguments}...});
}

/// Like `tr`, for English text with several meanings. Only translators see `context`: `tr_context("key", "Home")`.
[[nodiscard]] LocalisedText tr_context(std::string_view context, std::string_view message_id);

}  // namespace brolly
