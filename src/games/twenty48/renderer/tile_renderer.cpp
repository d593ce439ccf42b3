#include "games/twenty48/renderer/tile_renderer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "games/twenty48/renderer/board_layout.hpp"
#include "games/twenty48/renderer/tile_palette.hpp"

namespace brolly::twenty48 {
namespace {

/// A narrower tile has no number, which would be illegible.
constexpr float kMinNumberedTileWidth = 15;
/// Below this font size, a number of five or more digits is drawn as a power of two.
constexpr float kMinLongNumberFontSize = 14;

void draw_number(render::Canvas& canvas, Rect rect, Tile tile, Colour colour, float scale) {
  // As fractions of the tile width, indexed by the digit count minus 1.
  constexpr std::array kFontSizes{0.5F, 0.47F, 0.38F, 0.3F, 0.25F, 0.21F, 0.18F};
  const std::size_t digit_count = std::to_string(get_value(tile)).size();
  const auto draw_digits = [&](const LocalisedText& text, Point centre, float font_size) {
    canvas.draw_text(text, Rect::from_centre(lerp(rect.get_centre(), centre, scale), rect.width * 0.9F, rect.height),
                     {.size = rect.width * font_size,
                      .colour = colour,
                      .weight = render::FontWeight::heavy,
                      .align = render::TextAlign::centre,
                      .zoom = scale,
                      .is_artwork = true});
  };
  if (digit_count <= 4 ||
      (digit_count <= kFontSizes.size() && rect.width * kFontSizes[digit_count - 1] >= kMinLongNumberFontSize)) {
    draw_digits(format_tile(tile), rect.get_centre(), kFontSizes[digit_count - 1]);
  } else {
    draw_digits(format_tile(Tile::two), rect.get_point_at(0.3F, 0.57F), 0.42F);
    draw_digits(get_exponent(tile), rect.get_point_at(0.64F, 0.39F), 0.32F);
  }
}

/// Returns the face of a tile in `rect`. Its darker side is below it, by twice the offset of the face.
Rect get_face_rect(const render::Canvas& canvas, Rect rect) {
  return rect.translate_by({0, -canvas.snap_to_pixel(rect.height * 0.04F) / 2});
}

}  // namespace

LocalisedText format_tile(Tile tile) { return LocalisedText::from_verbatim(std::to_string(get_value(tile))); }

void draw_tile(ui::DrawContext& context, Rect rect, Tile tile, float scale) {
  const TileStyle style = get_tile_style(context.preferences.tile_palette, tile);
  const Rect scaled_rect = rect.scale_by(scale);
  const Rect face = get_face_rect(context.canvas, scaled_rect);
  const float radius = rect.width * kTileRadiusFraction * std::min(scale, 1.0F);
  context.canvas.fill_rounded_rect(face.translate_by({0, 2 * (scaled_rect.y - face.y)}), radius,
                                   mix(style.fill, rgb(0x3a2410), tile <= Tile::four ? 0.27F : 0.36F));
  context.canvas.fill_rounded_rect(face, radius, style.fill);
  if (style.outline) {
    context.canvas.stroke_rounded_rect(face, radius, rect.width * 0.035F, *style.outline);
  }
  if (rect.width >= kMinNumberedTileWidth) {
    const Point centre = face.get_centre();
    draw_number(context.canvas, Rect::from_centre(centre, rect.width, rect.height), tile, style.number, scale);
  }
}

void draw_tile_label(ui::DrawContext& context, Rect rect, Tile tile) {
  const TileStyle style = get_tile_style(context.preferences.tile_palette, tile);
  context.canvas.fill_rounded_rect(rect, rect.height * 0.28F, style.fill);
  context.canvas.draw_text(format_tile(tile), rect.inset(4, 0),
                           {.size = std::min(17.0F, rect.height * 0.72F),
                            .colour = style.number,
                            .weight = render::FontWeight::heavy,
                            .align = render::TextAlign::centre,
                            .is_artwork = true});
}

}  // namespace brolly::twenty48
