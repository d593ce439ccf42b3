// The expected values are those of CLDR 48.

#include "core/locale.hpp"

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "core/translations.hpp"

namespace brolly {
namespace {

void expect_formats(const LocalisedText& text, const std::map<std::string, std::string>& expected_by_code) {
  for (const auto& [code, expected] : expected_by_code) {
    EXPECT_EQ(text.translate({get_locale(code), ""}), expected) << code;
  }
}

TEST(LocaleTest, FormatsNumbers) {
  expect_formats(1234, {{"en", "1,234"}, {"es", "1234"}, {"de", "1.234"}, {"fr", "1\u202f234"}});
  expect_formats(LocalisedText::from_decimal(-123'455, 1), {{"en", "-12,345.5"},
                                                            {"es", "-12.345,5"},
                                                            {"fr", "-12\u202f345,5"},
                                                            {"de", "-12.345,5"},
                                                            {"pt_BR", "-12.345,5"},
                                                            {"ru", "-12\u00a0345,5"},
                                                            {"zh_CN", "-12,345.5"}});
  expect_formats(LocalisedText::from_decimal(5, 2), {{"en", "0.05"}, {"de", "0,05"}});
  expect_formats(LocalisedText::from_percent(50), {{"en", "50%"}, {"pt_BR", "50%"}, {"de", "50\u00a0%"}});
}

TEST(LocaleTest, FormatsDates) {
  const Date date = parse_date("2027-01-08");
  expect_formats(LocalisedText::from_date(date, DateStyle::full), {{"en", "8 January 2027"},
                                                                   {"es", "8 de enero de 2027"},
                                                                   {"fr", "8 janvier 2027"},
                                                                   {"de", "8. Januar 2027"},
                                                                   {"pt_BR", "8 de janeiro de 2027"},
                                                                   {"ru", "8 января 2027\u202fг."},
                                                                   {"zh_TW", "2027年1月8日"}});
  expect_formats(LocalisedText::from_date(date), {{"en", "8 Jan 2027"}, {"fr", "8 janv. 2027"}});
  expect_formats(LocalisedText::from_date(date, DateStyle::day_month), {{"ru", "8 января"}, {"zh_CN", "1月8日"}});
  expect_formats(LocalisedText::from_date(date, DateStyle::month_year),
                 {{"ru", "Январь 2027\u202fг."}, {"es", "Enero de 2027"}});
  expect_formats(LocalisedText::from_date(date, DateStyle::weekday), {{"en", "Fri"}, {"ru", "пт"}, {"zh_CN", "周五"}});
}

TEST(LocaleTest, EveryLocaleNamesTheLastMonthAndWeekday) {
  const Date saturday = parse_date("2027-12-04");
  for (const Locale& locale : get_locales()) {
    for (const DateStyle style :
         {DateStyle::full, DateStyle::abbreviated, DateStyle::day_month, DateStyle::month_year, DateStyle::weekday}) {
      EXPECT_NE(locale.format_date(saturday, style), locale.format_date(saturday - std::chrono::days{29}, style));
    }
    const bool is_sunday_first = locale.code == "pt_BR" || locale.code == "zh_TW";
    EXPECT_EQ(locale.first_weekday, is_sunday_first ? std::chrono::Sunday : std::chrono::Monday) << locale.code;
  }
}

TEST(LocaleTest, ChoosesPluralForms) {
  const std::map<std::string, std::string> expected_indices{
      {"en", "1011111111"}, {"es", "1011111111"},    {"de", "1011111111"},   {"fr", "0011111111"},
      {"ru", "2012220120"}, {"pt_BR", "0011111111"}, {"zh_CN", "0000000000"}};
  for (const auto& [code, expected] : expected_indices) {
    std::string indices;
    for (const int count : {0, 1, 2, 5, 11, 14, 21, 24, 111, 1001}) {
      indices += std::to_string(get_locale(code).get_plural_index(count));
    }
    EXPECT_EQ(indices, expected) << code;
  }
}

TEST(LocaleTest, MalformedTranslationFallsBackToEnglish) {
  for (const std::string forms : {"{", "}", "{9}", "{0} {}", "{:d}", "{name}", "", "no second form"}) {
    const std::string catalogue = "\1{} move\2" + forms + (forms.starts_with("no") ? "" : "\3" + forms);
    EXPECT_EQ(tr_count("{} move", "{} moves", 2).translate({get_locale("de"), catalogue}), "2 moves") << forms;
  }
}

TEST(LocaleTest, ContextSeparatesMeanings) {
  const Translations german{get_locale("de"), "\1Home\2Start\1key\4Home\2Pos1"};
  EXPECT_EQ(tr("Home").translate(german), "Start");
  EXPECT_EQ(tr_context("key", "Home").translate(german), "Pos1");
  EXPECT_EQ(tr_context("key", "Home").to_english(), "Home");
}

}  // namespace
}  // namespace brolly
