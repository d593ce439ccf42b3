#include "app/services/language.hpp"

#include <gmock/gmock.h>

#include <format>
#include <string>
#include <vector>

#include "core/locale.hpp"
#include "platform/translations.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

/// Returns the sorted indices of the arguments that `format_string` uses. Throws if it is malformed.
std::string list_used_arguments(std::string_view format_string) {
  std::string text = std::vformat(format_string, std::make_format_args("\1", "\2", "\3", "\5", "\6", "\7"));
  std::erase_if(text, [](char character) { return !std::string_view{"\1\2\3\5\6\7"}.contains(character); });
  std::ranges::sort(text);
  text.erase(std::ranges::unique(text).begin(), text.end());
  return text;
}

TEST(CatalogueTest, EveryFormHasItsGlyphsAndThePlaceholdersOfItsSource) {
  render::FontCache fonts;
  ASSERT_NE(list_used_arguments("{0} {0}"), list_used_arguments("{} {}"));
  for (const Locale& locale : get_locales().subspan(1)) {
    const Translations translations = platform::load_translations(locale.code);
    EXPECT_GT(translations.get_messages().size(), 1000) << locale.code;
    for (const Translations::Message& message : translations.get_messages()) {
      for (const auto characters : std::views::split(message.forms, '\3')) {
        std::string form{characters.begin(), characters.end()};
        EXPECT_EQ(list_used_arguments(form), list_used_arguments(message.id)) << locale.code << ": " << form;
        std::erase(form, '\n');
        EXPECT_TRUE(fonts.has_glyphs(form)) << locale.code << ": " << form;
      }
    }
  }
}

TEST(CatalogueTest, PluralsAndContextsAreCompiledIn) {
  const Translations russian = platform::load_translations("ru");
  EXPECT_EQ(tr_count("{} move", "{} moves", 21).translate(russian), "21 ход");
  EXPECT_EQ(tr_count("{} move", "{} moves", 3).translate(russian), "3 хода");
  EXPECT_EQ(tr_count("{} move", "{} moves", 11).translate(russian), "11 ходов");
  EXPECT_EQ(KeyBindings{}.get_label(Command::back, InputDevice::keyboard).translate(platform::load_translations("fr")),
            "Échap");
}

TEST(CatalogueTest, OnlyChineseNeedsTheChineseFont) {
  render::FontCache fonts;
  render::FontPaths paths = render::get_installed_font_paths();
  paths.back().clear();
  fonts.set_font_paths(paths);
  EXPECT_TRUE(fonts.has_glyphs("Съешь же ещё «булок» — 1\u00a0234\u202f567 Œuvre ¿niño? „Größe“ ação"));
  EXPECT_FALSE(fonts.has_glyphs("中"));
}

TEST(LanguageTest, AcceptsLocalesAndNames) {
  for (const Locale& locale : get_locales()) {
    EXPECT_EQ(app::find_language_code(locale.code), locale.code);
    EXPECT_EQ(app::find_language_code(locale.native_name), locale.code);
  }
  for (const auto& [name, expected] :
       std::vector<std::pair<std::string, std::string>>{{"de_AT.UTF-8@euro", "de"},
                                                        {"es-419", "es"},
                                                        {"FR", "fr"},
                                                        {"pt_PT", "pt_BR"},
                                                        {"Russian", "ru"},
                                                        {"zh-Hans-HK", "zh_CN"},
                                                        {"zh_HK", "zh_TW"},
                                                        {"Chinese (Traditional)", "zh_TW"}}) {
    EXPECT_EQ(app::find_language_code(name), expected) << name;
  }
  for (const char* name : {"", "C.UTF-8", "ja_JP", "est", "-"}) {
    EXPECT_EQ(app::find_language_code(name), std::nullopt) << name;
  }
  EXPECT_TRUE(HeadlessDriver({"--language", "Deutsch"}).has_text("Beenden"));
}

TEST(LanguageTest, PickerAppliesAChoiceAtOnceAndCanReturnToTheSystemLanguage) {
  FakePlatformServices services;
  services.locales = {"fr_CA"};
  HeadlessDriver driver{{}, services};
  driver.press_key("O");
  driver.click("Langue");
  driver.click("Русский");
  EXPECT_TRUE(driver.has_text("Язык") && driver.has_text("Deutsch") && driver.has_text("Перевод ИИ"));
  driver.relaunch();
  driver.press_key("O");
  driver.click("Язык");
  driver.press_keys({"dpup", "dpup", "dpup", "a"});
  EXPECT_EQ(driver.get_settings().language, "");
  EXPECT_TRUE(driver.has_text("Langue"));
}

}  // namespace
}  // namespace brolly::test
