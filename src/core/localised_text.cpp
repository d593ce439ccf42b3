#include "core/localised_text.hpp"

#include <array>
#include <cstddef>
#include <format>
#include <tuple>

#include "core/translations.hpp"

namespace brolly {

LocalisedText::LocalisedText(Kind kind, std::string text, std::vector<LocalisedText> arguments)
    : text_(std::move(text)), arguments_(std::move(arguments)), kind_(kind) {}

LocalisedText::LocalisedText(Kind kind, std::int64_t value, int value_format)
    : value_(value), value_format_(value_format), kind_(kind) {}

LocalisedText LocalisedText::from_verbatim(std::string text) { return {Kind::verbatim, std::move(text), {}}; }

LocalisedText LocalisedText::from_format(std::string format_string, std::vector<LocalisedText> arguments) {
  return {Kind::format, std::move(format_string), std::move(arguments)};
}

LocalisedText LocalisedText::from_message_id(std::string message_id, std::vector<LocalisedText> arguments) {
  return {Kind::message, std::move(message_id), std::move(arguments)};
}

LocalisedText LocalisedText::from_plural(std::string singular, std::string_view plural, std::int64_t count,
                                         std::vector<LocalisedText> arguments) {
  LocalisedText text{Kind::plural_message, std::move(singular), std::move(arguments)};
  text.plural_text_ = plural;
  text.value_ = count;
  return text;
}

LocalisedText LocalisedText::from_decimal(std::int64_t scaled_value, int fraction_digit_count) {
  return {Kind::decimal, scaled_value, fraction_digit_count};
}

LocalisedText LocalisedText::from_percent(std::int64_t percent) { return {Kind::percent, percent, 0}; }

LocalisedText LocalisedText::from_date(Date date, DateStyle style) {
  return {Kind::date, date.time_since_epoch().count(), std::to_underlying(style)};
}

std::string LocalisedText::translate(const Translations& translations) const {
  const Locale& locale = translations.get_locale();
  switch (kind_) {
    case Kind::verbatim: return text_;
    case Kind::format: return substitute_arguments(text_, translations);
    case Kind::message:
    case Kind::plural_message: return translate_message(translations);
    case Kind::decimal: return locale.format_decimal(value_, value_format_);
    case Kind::percent: return locale.format_decimal(value_, 0).append(locale.percent_suffix);
    case Kind::date: return locale.format_date(Date{std::chrono::days{value_}}, static_cast<DateStyle>(value_format_));
  }
  std::unreachable();
}

std::string LocalisedText::to_english() const { return translate(Translations{}); }

std::string LocalisedText::translate_message(const Translations& translations) const {
  const bool has_count = kind_ == Kind::plural_message;
  const std::string_view translation =
      translations.find_translation(text_, has_count ? translations.get_locale().get_plural_index(value_) : 0);
  if (!translation.empty()) {
    try {
      return substitute_arguments(translation, translations);
    } catch (const std::format_error&) {  // NOLINT(bugprone-empty-catch): the English text replaces it
    }
  }
  const std::string_view without_context = std::string_view{text_}.substr(text_.find(kContextSeparator) + 1);
  return substitute_arguments(has_count && value_ != 1 ? plural_text_ : without_context, translations);
}

std::string LocalisedText::substitute_arguments(std::string_view format_string,
                                                const Translations& translations) const {
  if (arguments_.empty()) {
    return std::string{format_string};
  }
  // std::format_args has a fixed length, and ignores the arguments that a format string does not use.
  constexpr std::size_t kMaxArgumentCount = 6;
  std::array<std::string, kMaxArgumentCount> values;
  for (std::size_t index = 0; index < arguments_.size(); ++index) {
    values.at(index) = arguments_[index].translate(translations);
  }
  return std::apply([&](auto&... value) { return std::vformat(format_string, std::make_format_args(value...)); },
                    values);
}

LocalisedText tr_context(std::string_view context, std::string_view message_id) {
  return LocalisedText::from_message_id(std::format("{}{}{}", context, kContextSeparator, message_id));
}

}  // namespace brolly
