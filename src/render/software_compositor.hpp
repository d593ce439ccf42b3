#pragma once

#include <cstdint>
#include <span>

#include "render/draw_list.hpp"

namespace brolly::render {

/// A non-owning view of xRGB pixels.
struct Bitmap {
  std::uint32_t* pixels = nullptr;
  PixelSize size;
  int row_bytes = 0;
  /// Nothing has written to `pixels` yet, so painting also takes a page fault for each page.
  bool is_new = false;
};

/// Draws the parts of `draw_list` inside `regions`. It uses pixman, which unlike SDL's software renderer has SIMD paths
/// for tinted, premultiplied and scaled images, and allocates no pixel buffers for them.
void composite_draw_list(const DrawList& draw_list, std::span<const PixelRect> regions, Bitmap target);

}  // namespace brolly::render
