#include "support/layout_checker.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "render/text_layout_engine.hpp"
#include "render/texture_cache.hpp"

namespace brolly::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

/// Returns the faults in what `draw` draws on a canvas of 600 by 600 units.
std::vector<std::string> find_faults(const std::function<void(render::Canvas&)>& draw) {
  render::TextureCache textures{BROLLY_ASSETS "/art"};
  render::TextLayoutEngine text_layout;
  render::Canvas canvas{{600, 600}, textures, text_layout};
  draw(canvas);
  return find_text_faults(canvas, text_layout.get_fonts());
}

TEST(LayoutCheckerTest, FindsEachKindOfFault) {
  const auto draw_label = [](const char* text, Rect rect) {
    return
        [=](render::Canvas& canvas) { canvas.draw_text(LocalisedText::from_verbatim(text), rect, {.colour = kWhite}); };
  };
  const auto draw_first = draw_label("Einstellungen", {0, 0, 200, 30});
  EXPECT_THAT(find_faults(draw_first), testing::IsEmpty());
  EXPECT_THAT(find_faults(draw_label("Einstellungen", {550, 0, 200, 30})), ElementsAre(StartsWith("clipped")));
  EXPECT_THAT(find_faults(draw_label("Eins…gen", {0, 0, 200, 30})), ElementsAre(StartsWith("clipped")));
  EXPECT_THAT(find_faults(draw_label("Einstellungen", {0, 0, 80, 30})), ElementsAre(StartsWith("shrunk")));
  EXPECT_THAT(find_faults(draw_label("\ue123", {0, 0, 200, 30})), ElementsAre(StartsWith("missing glyph")));
  EXPECT_THAT(find_faults([&](render::Canvas& canvas) {
                draw_first(canvas);
                canvas.fill_rect({60, 0, 200, 30}, kBlack);
              }),
              ElementsAre(StartsWith("clipped")));
  EXPECT_THAT(find_faults([&](render::Canvas& canvas) {
                draw_first(canvas);
                draw_label("Zurück", {100, 10, 200, 30})(canvas);
              }),
              ElementsAre(StartsWith("overlap")));
}

TEST(LayoutCheckerTest, FindsTextThatDoesNotGrow) {
  const auto find_growth_faults = [](float width, float larger_style_size) {
    render::TextureCache textures{BROLLY_ASSETS "/art"};
    render::TextLayoutEngine text_layout;
    const LocalisedText text = LocalisedText::from_verbatim("Einstellungen");
    TextGrowthChecker checker;
    render::Canvas normal_canvas{{600, 600}, textures, text_layout};
    normal_canvas.draw_text(text, {0, 0, width, 30}, {.size = 18, .colour = kWhite});
    checker.record_normal_sizes(normal_canvas);
    text_layout.set_larger_text(true);
    render::Canvas larger_canvas{{600, 600}, textures, text_layout};
    larger_canvas.draw_text(text, {0, 0, width, 30}, {.size = larger_style_size, .colour = kWhite});
    return checker.find_faults(larger_canvas);
  };
  EXPECT_THAT(find_growth_faults(200, 18), testing::IsEmpty());
  EXPECT_THAT(find_growth_faults(145, 18), ElementsAre(StartsWith("enlarged to only")));
  EXPECT_THAT(find_growth_faults(200, 15), ElementsAre(StartsWith("enlarged to only 111%")));
}

}  // namespace
}  // namespace brolly::test
