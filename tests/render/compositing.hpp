#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "render/draw_list.hpp"
#include "render/software_compositor.hpp"

namespace brolly::render {

/// xRGB pixels in row-major order.
using Pixels = std::vector<std::uint32_t>;

/// Draws all of `draw_list` over black with the software compositor.
inline Pixels composite_full_frame(const DrawList& draw_list, PixelSize size) {
  Pixels pixels(static_cast<std::size_t>(size.get_area()));
  composite_draw_list(draw_list, std::array{PixelRect{0, 0, size.width, size.height}},
                      {pixels.data(), size, size.width * 4});
  return pixels;
}

}  // namespace brolly::render
