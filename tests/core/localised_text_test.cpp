#include "core/localised_text.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>

#include "core/translations.hpp"

namespace brolly {
namespace {

TEST(LocalisedTextTest, GroupsDigitsInThrees) {
  EXPECT_EQ(LocalisedText{0}.to_english(), "0");
  EXPECT_EQ(LocalisedText{999}.to_english(), "999");
  EXPECT_EQ(LocalisedText{1000}.to_english(), "1,000");
  EXPECT_EQ(LocalisedText{123'456}.to_english(), "123,456");
  EXPECT_EQ(LocalisedText{std::numeric_limits<std::int64_t>::max()}.to_english(), "9,223,372,036,854,775,807");
}

TEST(LocalisedTextTest, DoesNotCountTheMinusSignAsADigit) {
  EXPECT_EQ(LocalisedText{-999}.to_english(), "-999");
  EXPECT_EQ(LocalisedText{-1000}.to_english(), "-1,000");
  EXPECT_EQ(LocalisedText{-123'456}.to_english(), "-123,456");
  EXPECT_EQ(LocalisedText{std::numeric_limits<std::int64_t>::min()}.to_english(), "-9,223,372,036,854,775,808");
}

TEST(LocalisedTextTest, TranslationCanReorderTranslatedArguments) {
  const Translations chinese{get_locale("zh_CN"), "\1{} of {}\2{1} 中的 {0}\1Best\2最佳"};
  EXPECT_EQ(tr("{} of {}", -1234, tr("Best")).translate(chinese), "最佳 中的 -1,234");
}

TEST(LocalisedTextTest, MissingTranslationFallsBackToEnglish) {
  EXPECT_EQ(tr("{} so far", tr("Best")).translate({get_locale("zh_CN"), "\1Best\2最佳"}), "最佳 so far");
}

TEST(LocalisedTextTest, VerbatimTextAndFormatStringsAreNotTranslated) {
  const Translations chinese{get_locale("zh_CN"), "\1Best\2最佳\1{} / {}\2{1}{0}"};
  EXPECT_EQ(LocalisedText::from_verbatim("Best").translate(chinese), "Best");
  EXPECT_EQ(LocalisedText::from_format("{} / {}", {tr("Best"), 2}).translate(chinese), "最佳 / 2");
}

TEST(LocalisedTextTest, OnlyACountOfOneIsSingular) {
  EXPECT_EQ(tr_count("{} move", "{} moves", 0).to_english(), "0 moves");
  EXPECT_EQ(tr_count("{} move", "{} moves", 1).to_english(), "1 move");
  EXPECT_EQ(tr_count("{} move in {}", "{} moves in {}", 2000, tr("Zen")).to_english(), "2,000 moves in Zen");
}

TEST(LocalisedTextTest, BracesAreLiteralWithoutArgumentsAndInsideArguments) {
  const LocalisedText name = LocalisedText::from_message_id("a player's {name}");
  EXPECT_EQ(name.to_english(), "a player's {name}");
  EXPECT_EQ(tr("Level: {}", name).to_english(), "Level: a player's {name}");
}

TEST(LocalisedTextTest, FormatsSixArguments) { EXPECT_EQ(tr("{}{}{}{}{}{}", 1, 2, 3, 4, 5, 6).to_english(), "123456"); }

}  // namespace
}  // namespace brolly
