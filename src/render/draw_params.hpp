#pragma once

#include <cstdint>
#include <optional>

#include "core/colour.hpp"
#include "core/geometry.hpp"

namespace brolly::render {

/// How an image is drawn. The defaults are the fastest, and rotation is the slowest.
struct DrawParams {
  float opacity = 1;
  /// About the pivot. A negative factor mirrors.
  Point scale{1, 1};
  /// Clockwise about the pivot, after scaling.
  float degrees = 0;
  /// In fractions of the image's width and height.
  Point pivot{0.5F, 0.5F};
  /// Draws the image's alpha mask in this colour. Changing the colour needs no rasterisation.
  std::optional<Colour> tint;
};

enum class FontWeight : std::uint8_t { medium, bold, heavy };
enum class TextAlign : std::uint8_t { left, centre, right };

struct TextStyle {
  /// Text is cached by size, so animate `zoom` instead.
  float size = 18;
  Colour colour;
  FontWeight weight = FontWeight::bold;
  TextAlign align = TextAlign::left;
  float zoom = 1;
  /// The text is part of the artwork, like a tile's number: it ignores the larger-text setting and never overflows.
  bool is_artwork = false;
};

}  // namespace brolly::render
