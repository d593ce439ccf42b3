#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/colour.hpp"
#include "core/geometry.hpp"

// A frame as plain data, in pixels. Canvas records it and a RenderBackend draws it.
namespace brolly::render {

struct PixelSize {
  int width = 0;
  int height = 0;
  [[nodiscard]] int get_area() const { return width * height; }
  bool operator==(const PixelSize&) const = default;
};

struct PixelRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int get_right() const { return x + width; }
  [[nodiscard]] int get_bottom() const { return y + height; }
  [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] PixelRect intersect(PixelRect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::min(get_right(), other.get_right()) - left,
            std::min(get_bottom(), other.get_bottom()) - top};
  }
  bool operator==(const PixelRect&) const = default;
};

struct Image;
using ImagePtr = std::shared_ptr<const Image>;

/// The scale and rotation of an image.
struct ImageTransform {
  /// The destination before rotation. A negative width or height mirrors the image.
  Rect area;
  Point pivot;
  float degrees = 0;
  /// The image is a low-resolution preview, which need not be filtered.
  bool is_preview = false;
};

/// A filled rectangle or an image.
struct DrawCommand {
  /// The clip rectangle of this command.
  PixelRect bounds;
  /// The colour of a fill or an alpha mask. For an ARGB image it is white, and its alpha is the opacity.
  Colour colour;
  /// Makes a fill a vertical gradient across `unclipped_bounds`.
  std::optional<Colour> bottom_colour;
  ImagePtr image;
  /// The full extent of the gradient or the untransformed image.
  PixelRect unclipped_bounds;
  std::optional<ImageTransform> transform;
};

using DrawList = std::vector<DrawCommand>;

}  // namespace brolly::render
