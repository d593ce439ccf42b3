#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "render/draw_list.hpp"

namespace brolly::render {

/// Premultiplied ARGB, or an alpha mask with one byte per pixel. Rows are padded to a multiple of 4 bytes.
struct Image {
  enum class PixelFormat : std::uint8_t { argb, alpha_mask };

  Image(PixelSize image_size, PixelFormat pixel_format)
      : size(image_size),
        format(pixel_format),
        stride_words(format == PixelFormat::argb ? size.width : (size.width + 3) / 4),
        pixel_data(static_cast<std::size_t>(stride_words) * size.height) {}

  [[nodiscard]] std::span<std::uint32_t> get_argb_row(int y) {
    return std::span{pixel_data}.subspan(y * stride_words, stride_words);
  }
  [[nodiscard]] std::span<std::byte> get_alpha_row(int y) { return std::as_writable_bytes(get_argb_row(y)); }
  [[nodiscard]] std::span<const std::byte> get_alpha_row(int y) const {
    return std::as_bytes(std::span{pixel_data}.subspan(y * stride_words, stride_words));
  }
  void measure_margins() {
    const auto is_visible = [](std::uint32_t word) { return word != 0; };
    const auto count_rows = [this](std::ptrdiff_t word_count) {
      return static_cast<int>(word_count / std::max(stride_words, 1));
    };
    top_margin = count_rows(std::ranges::find_if(pixel_data, is_visible) - pixel_data.begin());
    bottom_margin =
        count_rows(std::ranges::find_if(pixel_data | std::views::reverse, is_visible) - pixel_data.rbegin());
  }
  [[nodiscard]] int get_row_bytes() const { return stride_words * 4; }

  PixelSize size;
  PixelFormat format;
  int stride_words;
  std::vector<std::uint32_t> pixel_data;
  /// The numbers of fully transparent rows at the top and the bottom, if known. The software back end skips them.
  int top_margin = 0;
  int bottom_margin = 0;
};

}  // namespace brolly::render
