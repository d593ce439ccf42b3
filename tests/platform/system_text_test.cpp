#include "platform/system_text.hpp"

#include <gmock/gmock.h>

#include "support/headless_driver.hpp"

namespace brolly::platform {
namespace {

constexpr render::FontSpec kNameFont{40, render::FontWeight::bold};

TEST(SystemTextTest, ArabicLettersAreJoined) {
  const auto measure_width = [](const std::string& text) { return measure_system_text(text, kNameFont).value(); };
  EXPECT_LT(measure_width("ببب"), 3 * measure_width("ب") - kNameFont.size / 2);
}

TEST(SystemTextTest, MeasuredWidthIsThatOfTheImage) {
  EXPECT_EQ(measure_system_text("שרה", kNameFont), rasterise_system_text("שרה", kNameFont).value().size.width);
}

TEST(SystemTextTest, FontCacheMeasuresWithoutRasterising) {
  render::FontCache fonts;
  fonts.set_fallback_font({measure_system_text, [](const std::string& text, render::FontSpec) {
                             ADD_FAILURE() << "rasterised " << text;
                             return std::optional<render::Image>{};
                           }});
  EXPECT_EQ(fonts.measure_width("שרה", kNameFont), measure_system_text("שרה", kNameFont));
}

TEST(SystemTextTest, TextSitsOnTheBaseline) {
  render::Image image = rasterise_system_text("H", kNameFont).value();
  image.measure_margins();
  EXPECT_NEAR(image.size.height - image.bottom_margin, render::FontCache::get_baseline(kNameFont), 1);
}

// Without the system's fonts, both would be the same three empty boxes.
TEST(SystemTextTest, HebrewProfileNamesLookDifferent) {
  const auto render_profiles = [](const std::string& name) {
    test::HeadlessDriver driver{{"--profile", name}};
    driver.press_key("P");
    driver.advance_time(10s);
    return driver.render_pixels();
  };
  EXPECT_TRUE(render_profiles("דוד") != render_profiles("שרה"));
  EXPECT_TRUE(render_profiles("דוד") == render_profiles("דוד"));
}

}  // namespace
}  // namespace brolly::platform
