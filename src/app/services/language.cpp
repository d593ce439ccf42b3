#include "app/services/language.hpp"

#include <algorithm>
#include <array>

#include "core/parsing.hpp"

namespace brolly::app {
namespace {

struct LanguageAliases {
  std::string_view code;
  /// Separated by spaces. ASCII letters are in lower case.
  std::string_view names;
};

constexpr std::array kLanguageAliases{
    LanguageAliases{"en", "en english"},
    LanguageAliases{"de", "de german deutsch"},
    LanguageAliases{"es", "es spanish español espanol castellano"},
    LanguageAliases{"fr", "fr french français francais"},
    LanguageAliases{"pt_BR", "pt ptbr portuguese brazilian português portugues"},
    LanguageAliases{"ru", "ru russian русский Русский"},
    LanguageAliases{"zh_CN", "zh chinese simplified 中文 简体 简体中文"},
    LanguageAliases{"zh_TW", "traditional 繁體 繁體中文 繁体 繁体中文"},
};

}  // namespace

std::optional<std::string> find_language_code(std::string_view name) {
  std::string words = to_lower_case(name);
  std::ranges::replace_if(words, [](char character) { return std::string_view{"-_.@()"}.contains(character); }, ' ');
  const Tokens subtags = split_tokens(words);
  const auto* language = std::ranges::find_if(kLanguageAliases, [&](const LanguageAliases& aliases) {
    return !subtags.empty() && std::ranges::contains(split_tokens(aliases.names), subtags.front());
  });
  if (language == kLanguageAliases.end()) {
    return std::nullopt;
  }
  constexpr std::array<std::string_view, 5> kTraditionalSubtags{"hant", "tw", "hk", "mo", "traditional"};
  const bool is_traditional = language->code == "zh_CN" && !std::ranges::contains(subtags, std::string_view{"hans"}) &&
                              std::ranges::find_first_of(subtags, kTraditionalSubtags) != subtags.end();
  return std::string{is_traditional ? "zh_TW" : language->code};
}

}  // namespace brolly::app
