#include "games/twenty48/renderer/tile_palette.hpp"

#include <array>
#include <cstddef>
#include <span>

#include "ui/theme.hpp"

namespace brolly::twenty48 {
namespace {

using ui::TilePalette;

constexpr Tile kMinGoldOutlineTile{11};
constexpr Colour kGoldOutline = rgb(0xffd970);
constexpr Colour kPaleTileNumber{119, 109, 99};

// Each table starts with the tile 2. Consecutive colours differ in both hue and lightness.
constexpr std::array kStandardFills{rgb(0xfaf2e2), rgb(0xf2dcae), rgb(0xd47e24), rgb(0xd63434), rgb(0x851a58),
                                    rgb(0x8360e0), rgb(0x1a5cab), rgb(0x129a8f), rgb(0x3f7a1c), rgb(0x64748b),
                                    rgb(0xbd8600), rgb(0xc2267d), rgb(0x0b5d75), rgb(0xc4501a), rgb(0x55309c),
                                    rgb(0x1f6b45), rgb(0x7a4a2b)};

/// Chosen for the largest minimum distance in OKLab under normal vision, protanopia, deuteranopia and tritanopia.
constexpr std::array kHighContrastFills{rgb(0xffffff), rgb(0xffe24a), rgb(0x6cc4ff), rgb(0x0048c0), rgb(0xf08000),
                                        rgb(0x8c0a14), rgb(0xc4a8a8), rgb(0x1c0070), rgb(0x8c8cfc), rgb(0x703870),
                                        rgb(0xa8e0a8), rgb(0x54001c), rgb(0xfca800), rgb(0x0000a8), rgb(0xc4fca8),
                                        rgb(0xa88cc4), rgb(0x3aac74)};

/// The colours of Gabriele Cirulli's original game, where all tiles above 2048 are alike.
constexpr std::array kClassicFills{rgb(0xeee4da), rgb(0xede0c8), rgb(0xf2b179), rgb(0xf59563),
                                   rgb(0xf67c5f), rgb(0xf65e3b), rgb(0xedcf72), rgb(0xedcc61),
                                   rgb(0xedc850), rgb(0xedc53f), rgb(0xedc22e), rgb(0x3c3a32)};

std::size_t get_fill_index(Tile tile) { return static_cast<std::size_t>(get_exponent(tile) - 1); }

TileStyle get_standard_style(Tile tile) {
  if (tile <= Tile::four) {
    return {kStandardFills[get_fill_index(tile)], kPaleTileNumber};
  }
  // The saturated colours repeat beyond the table, darker in each cycle.
  const std::span saturated_fills = std::span{kStandardFills}.subspan(2);
  const std::size_t index = get_fill_index(tile) - 2;
  const std::size_t cycle_count = index / saturated_fills.size();
  return {mix(saturated_fills[index % saturated_fills.size()], ui::kNavy, 0.25F * static_cast<float>(cycle_count)),
          kWhite, tile >= kMinGoldOutlineTile ? std::optional{kGoldOutline} : std::nullopt};
}

TileStyle get_high_contrast_style(Tile tile) {
  const Colour fill = kHighContrastFills[get_fill_index(tile) % kHighContrastFills.size()];
  const bool is_light = fill.green >= 0x80;
  // The outline separates a dark tile from the black board.
  return is_light ? TileStyle{fill, kBlack} : TileStyle{fill, kWhite, kWhite};
}

/// The original's white numbers have too little contrast on most of its tiles, so those are dark here.
TileStyle get_classic_style(Tile tile) {
  if (get_fill_index(tile) + 1 >= kClassicFills.size()) {
    return {kClassicFills.back(), rgb(0xf9f6f2), kGoldOutline};
  }
  return {kClassicFills[get_fill_index(tile)], tile <= Tile::four ? kPaleTileNumber : rgb(0x57402e)};
}

}  // namespace

TileStyle get_tile_style(TilePalette palette, Tile tile) {
  switch (palette) {
    case TilePalette::high_contrast: return get_high_contrast_style(tile);
    case TilePalette::classic: return get_classic_style(tile);
    case TilePalette::standard: break;
  }
  return get_standard_style(tile);
}

BoardStyle get_board_style(TilePalette palette, bool is_dark_theme) {
  if (palette == TilePalette::high_contrast) {
    return {kBlack, rgb(0x2e2e2e)};
  }
  if (is_dark_theme) {
    return {rgb(0x2d2843), rgb(0x3a3454)};
  }
  return palette == TilePalette::classic ? BoardStyle{rgb(0xbbada0), rgb(0xcdc1b4)}
                                         : BoardStyle{rgb(0xc4b39b), rgb(0xd5c7b2)};
}

}  // namespace brolly::twenty48
