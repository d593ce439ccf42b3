#include "core/locale.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "core/parsing.hpp"

namespace brolly {
namespace {

constexpr std::string_view kEnglishMonthNames =
    "January,February,March,April,May,June,July,August,September,October,November,December";
constexpr std::string_view kGermanMonthNames =
    "Januar,Februar,März,April,Mai,Juni,Juli,August,September,Oktober,November,Dezember";
constexpr std::array<std::string_view, 5> kChineseDatePatterns{"{2}年{3}月{0}日", "{2}年{3}月{0}日", "{3}月{0}日",
                                                               "{2}年{3}月", "{1}"};

constexpr std::array kLocales{
    Locale{.code = "en",
           .native_name = "English",
           .date_patterns = {"{0} {1} {2}", "{0} {1} {2}", "{0} {1}", "{1} {2}", "{1}"},
           .month_names = kEnglishMonthNames,
           .abbreviated_month_names = "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sept,Oct,Nov,Dec",
           .standalone_month_names = kEnglishMonthNames,
           .weekday_names = "Sun,Mon,Tue,Wed,Thu,Fri,Sat"},
    Locale{.code = "de",
           .native_name = "Deutsch",
           .group_separator = ".",
           .decimal_separator = ",",
           .percent_suffix = "\u00a0%",
           .date_patterns = {"{0}. {1} {2}", "{0}. {1} {2}", "{0}. {1}", "{1} {2}", "{1}"},
           .month_names = kGermanMonthNames,
           .abbreviated_month_names = "Jan.,Feb.,März,Apr.,Mai,Juni,Juli,Aug.,Sept.,Okt.,Nov.,Dez.",
           .standalone_month_names = kGermanMonthNames,
           .weekday_names = "So,Mo,Di,Mi,Do,Fr,Sa"},
    Locale{.code = "es",
           .native_name = "Español",
           .group_separator = ".",
           .min_grouped_digit_count = 5,
           .decimal_separator = ",",
           .percent_suffix = "\u00a0%",
           .date_patterns = {"{0} de {1} de {2}", "{0} {1} {2}", "{0} de {1}", "{1} de {2}", "{1}"},
           .month_names = "enero,febrero,marzo,abril,mayo,junio,julio,agosto,septiembre,octubre,noviembre,diciembre",
           .abbreviated_month_names = "ene,feb,mar,abr,may,jun,jul,ago,sept,oct,nov,dic",
           .standalone_month_names =
               "Enero,Febrero,Marzo,Abril,Mayo,Junio,Julio,Agosto,Septiembre,Octubre,Noviembre,Diciembre",
           .weekday_names = "dom,lun,mar,mié,jue,vie,sáb"},
    Locale{.code = "fr",
           .native_name = "Français",
           .plural_rule = PluralRule::zero_and_one_are_singular,
           .group_separator = "\u202f",
           .decimal_separator = ",",
           .percent_suffix = "\u00a0%",
           .date_patterns = {"{0} {1} {2}", "{0} {1} {2}", "{0} {1}", "{1} {2}", "{1}"},
           .month_names = "janvier,février,mars,avril,mai,juin,juillet,août,septembre,octobre,novembre,décembre",
           .abbreviated_month_names = "janv.,févr.,mars,avr.,mai,juin,juil.,août,sept.,oct.,nov.,déc.",
           .standalone_month_names =
               "Janvier,Février,Mars,Avril,Mai,Juin,Juillet,Août,Septembre,Octobre,Novembre,Décembre",
           .weekday_names = "dim.,lun.,mar.,mer.,jeu.,ven.,sam."},
    Locale{.code = "pt_BR",
           .native_name = "Português (Brasil)",
           .plural_rule = PluralRule::zero_and_one_are_singular,
           .group_separator = ".",
           .decimal_separator = ",",
           .first_weekday = std::chrono::Sunday,
           .date_patterns = {"{0} de {1} de {2}", "{0} de {1} de {2}", "{0} de {1}", "{1} de {2}", "{1}"},
           .month_names = "janeiro,fevereiro,março,abril,maio,junho,julho,agosto,setembro,outubro,novembro,dezembro",
           .abbreviated_month_names = "jan.,fev.,mar.,abr.,mai.,jun.,jul.,ago.,set.,out.,nov.,dez.",
           .standalone_month_names =
               "Janeiro,Fevereiro,Março,Abril,Maio,Junho,Julho,Agosto,Setembro,Outubro,Novembro,Dezembro",
           .weekday_names = "dom.,seg.,ter.,qua.,qui.,sex.,sáb."},
    Locale{.code = "ru",
           .native_name = "Русский",
           .plural_rule = PluralRule::east_slavic,
           .group_separator = "\u00a0",
           .decimal_separator = ",",
           .percent_suffix = "\u00a0%",
           .date_patterns = {"{0} {1} {2}\u202fг.", "{0} {1} {2}\u202fг.", "{0} {1}", "{1} {2}\u202fг.", "{1}"},
           .month_names = "января,февраля,марта,апреля,мая,июня,июля,августа,сентября,октября,ноября,декабря",
           .abbreviated_month_names = "янв.,февр.,мар.,апр.,мая,июн.,июл.,авг.,сент.,окт.,нояб.,дек.",
           .standalone_month_names = "Январь,Февраль,Март,Апрель,Май,Июнь,Июль,Август,Сентябрь,Октябрь,Ноябрь,Декабрь",
           .weekday_names = "вс,пн,вт,ср,чт,пт,сб"},
    Locale{.code = "zh_CN",
           .native_name = "简体中文",
           .plural_rule = PluralRule::single_form,
           .date_patterns = kChineseDatePatterns,
           .weekday_names = "周日,周一,周二,周三,周四,周五,周六"},
    Locale{.code = "zh_TW",
           .native_name = "繁體中文",
           .plural_rule = PluralRule::single_form,
           .first_weekday = std::chrono::Sunday,
           .date_patterns = kChineseDatePatterns,
           .weekday_names = "週日,週一,週二,週三,週四,週五,週六"},
};

/// Returns an empty name if the list `names` is empty.
std::string_view get_listed_name(std::string_view names, std::size_t index) {
  return names.empty() ? names : split(names, ',').at(index);
}

}  // namespace

std::size_t Locale::get_plural_index(std::int64_t count) const {
  switch (plural_rule) {
    case PluralRule::single_form: return 0;
    case PluralRule::one_is_singular: return count == 1 ? 0 : 1;
    case PluralRule::zero_and_one_are_singular: return count == 0 || count == 1 ? 0 : 1;
    case PluralRule::east_slavic: {
      const std::int64_t last_digit = count / 10 % 10 == 1 ? 0 : count % 10;
      if (last_digit == 1) {
        return 0;
      }
      return last_digit >= 2 && last_digit <= 4 ? 1 : 2;
    }
  }
  std::unreachable();
}

std::string Locale::format_decimal(std::int64_t scaled_value, int fraction_digit_count) const {
  const auto bits = static_cast<std::uint64_t>(scaled_value);
  std::string digits = std::format("{:0{}}", scaled_value < 0 ? -bits : bits, fraction_digit_count + 1);
  std::size_t index = digits.size() - static_cast<std::size_t>(fraction_digit_count);
  if (fraction_digit_count > 0) {
    digits.insert(index, decimal_separator);
  }
  if (index >= min_grouped_digit_count) {
    for (; index > 3; index -= 3) {
      digits.insert(index - 3, group_separator);
    }
  }
  return scaled_value < 0 ? "-" + digits : digits;
}

std::string Locale::format_date(Date date, DateStyle style) const {
  const std::chrono::year_month_day calendar_date{date};
  const unsigned day{calendar_date.day()};
  const unsigned month{calendar_date.month()};
  const int year{calendar_date.year()};
  const std::array names_by_style{month_names, abbreviated_month_names, month_names, standalone_month_names,
                                  weekday_names};
  const std::string_view name =
      get_listed_name(names_by_style.at(std::to_underlying(style)),
                      style == DateStyle::weekday ? std::chrono::weekday{date}.c_encoding() : month - 1);
  return std::vformat(date_patterns.at(std::to_underlying(style)), std::make_format_args(day, name, year, month));
}

std::span<const Locale> get_locales() { return kLocales; }

const Locale& get_locale(std::string_view code) {
  const auto* found = std::ranges::find(kLocales, code, &Locale::code);
  return found == kLocales.end() ? kLocales.front() : *found;
}

}  // namespace brolly
