#include "games/twenty48/renderer/tile_palette.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>
#include <span>

#include "support/headless_driver.hpp"

namespace brolly::twenty48 {
namespace {

using ui::TilePalette;
using Vector3 = std::array<double, 3>;
using Matrix3 = std::array<Vector3, 3>;

/// Normal vision, then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes, 2009), in linear RGB.
constexpr std::array<Matrix3, 4> kVisionMatrices{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}};

Vector3 multiply_vector(const Matrix3& matrix, const Vector3& vector) {
  const auto compute_dot = [&](const Vector3& row) {
    return row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2];
  };
  return {compute_dot(matrix[0]), compute_dot(matrix[1]), compute_dot(matrix[2])};
}

Vector3 to_linear_rgb(Colour colour) {
  const auto linearise_channel = [](int channel) {
    const double fraction = channel / 255.0;
    return fraction <= 0.04045 ? fraction / 12.92 : std::pow((fraction + 0.055) / 1.055, 2.4);
  };
  return {linearise_channel(colour.red), linearise_channel(colour.green), linearise_channel(colour.blue)};
}

Vector3 to_oklab(Vector3 linear_rgb) {
  constexpr Matrix3 kToLms{
      {{0.412221, 0.536333, 0.051446}, {0.211903, 0.680700, 0.107397}, {0.088302, 0.281719, 0.629979}}};
  constexpr Matrix3 kToLab{
      {{0.210454, 0.793618, -0.004072}, {1.977998, -2.428592, 0.450594}, {0.025904, 0.782772, -0.808676}}};
  std::ranges::transform(linear_rgb, linear_rgb.begin(), [](double channel) { return std::clamp(channel, 0.0, 1.0); });
  Vector3 lms = multiply_vector(kToLms, linear_rgb);
  std::ranges::transform(lms, lms.begin(), [](double channel) { return std::cbrt(channel); });
  return multiply_vector(kToLab, lms);
}

/// Returns the smallest OKLab distance between any two tiles from `first` to `last`, under any of `visions`.
double compute_min_distance(TilePalette palette, Tile first, Tile last, std::span<const Matrix3> visions) {
  double min_distance = 1;
  for (const Matrix3& vision : visions) {
    const auto get_lab = [&](Tile tile) {
      return to_oklab(multiply_vector(vision, to_linear_rgb(get_tile_style(palette, tile).fill)));
    };
    for (Tile tile = first; tile < last; tile = get_doubled_tile(tile)) {
      for (Tile other = get_doubled_tile(tile); other <= last; other = get_doubled_tile(other)) {
        const Vector3 a = get_lab(tile);
        const Vector3 b = get_lab(other);
        min_distance = std::min(min_distance, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
      }
    }
  }
  return min_distance;
}

/// Returns the WCAG contrast ratio, from 1 to 21.
double compute_contrast_ratio(Colour first, Colour second) {
  const auto get_luminance = [](Colour colour) {
    const auto [red, green, blue] = to_linear_rgb(colour);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const double ratio = (get_luminance(first) + 0.05) / (get_luminance(second) + 0.05);
  return std::max(ratio, 1 / ratio);
}

TEST(TilePaletteTest, EveryNumberIsLegible) {
  ASSERT_NEAR(compute_contrast_ratio(rgb(0x767676), kWhite), 4.54, 0.01);
  for (const TilePalette palette : {TilePalette::standard, TilePalette::high_contrast, TilePalette::classic}) {
    for (Tile tile = Tile::two; tile <= kMaxCustomTile; tile = get_doubled_tile(tile)) {
      const TileStyle style = get_tile_style(palette, tile);
      EXPECT_GE(compute_contrast_ratio(style.fill, style.number), palette == TilePalette::high_contrast ? 7 : 3)
          << get_value(tile);
    }
  }
}

TEST(TilePaletteTest, StandardColoursAreUniqueAndThoseFrom16To64DifferForEveryVision) {
  std::set<std::uint32_t> colours;
  for (Tile tile = Tile::two; tile <= kMaxCustomTile; tile = get_doubled_tile(tile)) {
    const Colour fill = get_tile_style(TilePalette::standard, tile).fill;
    EXPECT_TRUE(colours.insert(std::bit_cast<std::uint32_t>(fill)).second) << get_value(tile);
  }
  EXPECT_GT(compute_min_distance(TilePalette::standard, Tile{4}, Tile{6}, std::span{kVisionMatrices}.first(1)), 0.18);
  EXPECT_GT(compute_min_distance(TilePalette::standard, Tile{4}, Tile{6}, kVisionMatrices), 0.14);
}

TEST(TilePaletteTest, HighContrastColoursDifferForEveryVisionAndStandOutFromTheBoard) {
  EXPECT_GT(compute_min_distance(TilePalette::high_contrast, Tile::two, Tile{12}, kVisionMatrices), 0.1);
  const Colour empty_cell = get_board_style(TilePalette::high_contrast, false).empty_cell;
  for (Tile tile = Tile::two; tile <= kMaxCustomTile; tile = get_doubled_tile(tile)) {
    const TileStyle style = get_tile_style(TilePalette::high_contrast, tile);
    EXPECT_GE(compute_contrast_ratio(style.outline.value_or(style.fill), empty_cell), 4.5) << get_value(tile);
  }
}

TEST(TilePaletteTest, ChoiceInSettingsIsDrawnAndRemembered) {
  test::HeadlessDriver driver{{"2048", "--board", "64,0,0/0,0,0/0,0,0"}};
  const auto is_drawn = [&](TilePalette palette) {
    driver.advance_time(1s);
    const Colour fill = get_tile_style(palette, Tile{6}).fill;
    const std::uint32_t expected = (fill.red << 16) | (fill.green << 8) | fill.blue;
    return std::ranges::count_if(driver.render_pixels(),
                                 [&](std::uint32_t pixel) { return (pixel & 0xffffff) == expected; }) > 1000;
  };
  for (const TilePalette palette : {TilePalette::high_contrast, TilePalette::classic, TilePalette::standard}) {
    EXPECT_FALSE(is_drawn(palette));
    driver.press_keys({"P", "O"});
    driver.click("2048 colours");
    driver.relaunch({"2048"});
    EXPECT_TRUE(is_drawn(palette));
  }
}

}  // namespace
}  // namespace brolly::twenty48
