#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "ui/details_block.hpp"

namespace brolly::app {

/// The parts of the result card, from top to bottom.
struct ResultCardLayout {
  Rect card;
  Rect header;
  /// The factor, at most 1, on the heights and text sizes of the header.
  float header_scale = 1;
  /// One for each of the first blocks. There is no room for the others.
  std::vector<Rect> blocks;
  Rect buttons;
  std::size_t button_column_count = 2;
};

/// Returns the least width that the header of a card in `area` can have.
[[nodiscard]] float get_min_result_content_width(Rect area, float text_scale);

/// Centres the card in `area`. If that is too short, the header and the buttons become compact, and then the last
/// `blocks` shrink or are omitted. `header_height` is at a `header_scale` of 1, and `block_scale` multiplies the
/// heights of `blocks`.
[[nodiscard]] ResultCardLayout compute_result_card_layout(Rect area, float header_height,
                                                          std::span<const ui::DetailsBlock> blocks, float block_scale,
                                                          std::size_t button_count);

}  // namespace brolly::app
