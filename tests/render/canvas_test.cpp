#include "render/canvas.hpp"

#include <SDL_image.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>

#include "core/files.hpp"
#include "core/grid.hpp"
#include "render/compositing.hpp"
#include "render/rasteriser.hpp"
#include "render/sdl_handles.hpp"
#include "render/text_layout_engine.hpp"
#include "render/texture_cache.hpp"

namespace brolly::render {
namespace {

using testing::ElementsAre;

class CanvasTest : public testing::Test {
 public:
  /// At this size a canvas unit is one pixel.
  static constexpr PixelSize kSize{600, 600};

  [[nodiscard]] std::uint32_t read_pixel(int x, int y) const {
    return composite_full_frame(canvas.get_draw_list(), kSize)[y * kSize.width + x] & 0xffffffU;
  }

  TextureCache textures{BROLLY_ASSETS "/art"};
  TextLayoutEngine text_layout;
  Canvas canvas{kSize, textures, text_layout};
};

TEST_F(CanvasTest, RoundedRectLeavesItsCornersUnpainted) {
  canvas.fill_rounded_rect({0, 0, 100, 100}, 30, rgb(0xff0000));
  EXPECT_EQ(read_pixel(2, 2), 0);
  EXPECT_EQ(read_pixel(50, 2), 0xff0000);
}

TEST_F(CanvasTest, SkippingOccludedAreasChangesNoPixel) {
  canvas.fill_gradient({0, 0, 600, 600}, rgb(0x102030), rgb(0x8090a0));
  canvas.draw_svg("runner/airship", {20, 100, 550, 400});
  canvas.fill_rect({100, 0, 200, 600}, rgb(0xff0000));
  canvas.fill_rect({250, 150, 170, 450}, rgb(0x00ff00));
  canvas.fill_rect({0, 200, 600, 50}, kWhite.scale_alpha(0.5F));
  const DrawList& draw_list = canvas.get_draw_list();
  Pixels expected(kSize.get_area());
  for (const DrawCommand& command : draw_list) {
    composite_draw_list({command}, std::array{command.bounds}, {expected.data(), kSize, kSize.width * 4});
  }
  EXPECT_TRUE(composite_full_frame(draw_list, kSize) == expected);
}

TEST_F(CanvasTest, MaskCopiedFromColourImageEqualsRasterisedMask) {
  const auto get_mask = [](TextureCache& cache) {
    const ImagePtr mask = cache.get_svg("runner/crow-down", {91, 77}, Image::PixelFormat::alpha_mask).image;
    cache.finish_frame();
    return mask;
  };
  TextureCache other_textures{BROLLY_ASSETS "/art"};
  const ImagePtr expected = get_mask(other_textures);
  textures.get_svg("runner/crow-down", {91, 77}, Image::PixelFormat::argb);
  const ImagePtr copy = get_mask(textures);
  EXPECT_EQ(copy->pixel_data, expected->pixel_data);
  const auto is_row_blank = [&](int y) {
    return std::ranges::all_of(copy->get_alpha_row(y), [](std::byte alpha) { return alpha == std::byte{}; });
  };
  ASSERT_GT(copy->top_margin, 0);
  EXPECT_TRUE(is_row_blank(copy->top_margin - 1));
  EXPECT_FALSE(is_row_blank(copy->top_margin));
  EXPECT_FALSE(is_row_blank(copy->size.height - copy->bottom_margin - 1));
}

TEST_F(CanvasTest, AppliesClipOpacityAndOffsetWithinTheirScope) {
  {
    const auto clip_scope = canvas.push_clip({200, 0, 50, 50});
    const auto opacity_scope = canvas.push_opacity(0.5F);
    const auto offset_scope = canvas.push_offset({200, 0});
    canvas.fill_rect({0, 0, 100, 100}, kWhite);
  }
  canvas.fill_rect({0, 0, 100, 100}, kWhite);
  EXPECT_EQ(read_pixel(249, 49), 0x7f7f7f);
  EXPECT_EQ(read_pixel(250, 49), 0);
  EXPECT_EQ(read_pixel(99, 99), 0xffffff);
}

TEST_F(CanvasTest, WindowBelowTheMinimumSizeCropsTheNormalLayout) {
  Canvas tiny_canvas{{3, 2}, textures, text_layout};
  EXPECT_EQ(tiny_canvas.get_bounds(), (Rect{0, 0, 600, 600}));
  EXPECT_GT(tiny_canvas.snap_to_pixel(3), 0);
  tiny_canvas.fill_rect(tiny_canvas.get_bounds(), kWhite);
  EXPECT_EQ(tiny_canvas.get_draw_list().at(0).bounds, (PixelRect{0, 0, 3, 2}));
}

TEST_F(CanvasTest, DraftPreviewIsSharpInTheNextFrame) {
  const auto get_raster_width = [&](int length) {
    textures.begin_frame(kSize);
    return textures.get_svg("icons/arrow", {length, length}, Image::PixelFormat::argb).image->size.width;
  };
  textures.set_draft_mode(true);
  EXPECT_EQ(get_raster_width(100), 100);
  EXPECT_EQ(get_raster_width(400), 100);
  EXPECT_TRUE(textures.has_previews());
  textures.set_draft_mode(false);
  EXPECT_EQ(get_raster_width(400), 400);
  EXPECT_FALSE(textures.has_previews());
}

TEST_F(CanvasTest, RotatesImagesClockwise) {
  canvas.draw_svg("icons/arrow", {0, 0, 200, 200}, {.tint = kWhite});
  canvas.draw_svg("icons/arrow", {200, 0, 200, 200}, {.degrees = 90, .tint = kWhite});
  const Pixels pixels = composite_full_frame(canvas.get_draw_list(), kSize);
  const auto is_covered = [&](int x, int y) { return (pixels[y * kSize.width + x] & 0xffU) > 127; };
  int covered_count = 0;
  int mismatch_count = 0;
  for (const auto [y, x] : CellRange{200, 200}) {
    covered_count += is_covered(x, y) ? 1 : 0;
    mismatch_count += is_covered(x, y) != is_covered(399 - y, x) ? 1 : 0;
  }
  EXPECT_GT(covered_count, 2000);
  EXPECT_LT(mismatch_count, 20);
}

TEST_F(CanvasTest, ShrinksTextToFitAndReportsOverflow) {
  const LocalisedText text = LocalisedText::from_verbatim("Rooftop Rush");
  const float width = canvas.measure_text_width(text, {});
  EXPECT_LE(canvas.draw_text(text, {0, 0, width * 0.9F, 30}, {}), width * 0.9F + 1);
  canvas.draw_text(text, {0, 0, width * 0.5F, 20}, {});
  EXPECT_THAT(canvas.get_drawn_texts(), ElementsAre(testing::Field(&DrawnText::is_overflowing, false),
                                                    testing::Field(&DrawnText::is_overflowing, true)));
}

TEST_F(CanvasTest, LabelWrapsInATallRectangleInsteadOfShrinking) {
  const LocalisedText text = LocalisedText::from_verbatim("Rooftop Rush");
  const float width = 0.7F * canvas.measure_text_width(text, {});
  EXPECT_LT(canvas.measure_text_fit(text, {width, 20}, {}), 0.75F);
  EXPECT_EQ(canvas.measure_text_fit(text, {width, 50}, {}), 1);
  EXPECT_LE(canvas.draw_text(text, {0, 0, width, 50}, {}), width);
}

TEST_F(CanvasTest, LargerTextIsAtLeast130PercentAtEverySize) {
  for (int size = 10; size <= 40; ++size) {
    for (const bool has_larger_text : {false, true}) {
      text_layout.set_larger_text(has_larger_text);
      canvas.draw_text(1, {0, 0, 100, 100}, {.size = static_cast<float>(size)});
    }
    EXPECT_GE(100 * canvas.get_drawn_texts().back().font_size, 130 * canvas.get_drawn_texts().front().font_size);
    canvas.clear_drawn_texts();
  }
}

TEST(TextLayoutEngineTest, WrapsAtSpacesAndBetweenChineseCharactersButNotBeforePunctuation) {
  TextLayoutEngine text_layout;
  EXPECT_THAT(text_layout.wrap_lines("one two three", {20}, 80), ElementsAre("one two", "three"));
  EXPECT_THAT(text_layout.wrap_lines("一二三。四", {20}, 65), ElementsAre("一二", "三。四"));
}

TEST(FontCacheTest, KernsPairsOfGlyphsAndOfClasses) {
  FontCache fonts;
  const auto measure_kerning = [&](const std::string& left, const std::string& right) {
    // Each glyph is between two that it does not kern with, so that no outline exceeds the advances.
    const auto measure = [&](const std::string& text) {
      return fonts.measure_width("H" + text + "H", {1000, FontWeight::bold});
    };
    return measure(left + right) - measure(left) - measure(right) + measure("");
  };
  EXPECT_NEAR(measure_kerning("H", "H"), 0, 2);
  EXPECT_LT(measure_kerning("T", "o"), -50);
  EXPECT_LT(measure_kerning("A", "V"), -20);
}

TEST(RasteriserTest, SvgSizeMatchesSdlImageForEveryAsset) {
  for (const auto& file : std::filesystem::recursive_directory_iterator{BROLLY_ASSETS "/art"}) {
    if (file.is_regular_file()) {
      const std::string svg = read_file(file, 1 << 20);
      const UniqueHandle<SDL_RWops, SDL_RWclose> stream{SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()))};
      const SurfacePtr surface{IMG_LoadSizedSVG_RW(stream.get(), 53, 37)};
      EXPECT_EQ(get_svg_size(svg, {53, 37}), (PixelSize{std::min(surface->w, 53), std::min(surface->h, 37)})) << file;
    }
  }
}

}  // namespace
}  // namespace brolly::render
