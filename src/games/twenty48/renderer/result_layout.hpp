#pragma once

#include <algorithm>

#include "core/geometry.hpp"

namespace brolly::twenty48 {

/// The areas of the final board and of the result card, which do not overlap.
struct ResultLayout {
  Rect board;
  Rect card;
};

/// Puts the card beside the board, or below it if that leaves the board larger.
[[nodiscard]] constexpr ResultLayout compute_result_layout(Rect canvas_bounds) {
  constexpr float kMaxCardHeight = 560;
  const float gap = canvas_bounds.width > 1000 ? 40 : 12;
  Rect area = canvas_bounds.inset(gap, canvas_bounds.width > 1000 ? 44 : 24);
  const float card_width = std::clamp(area.width * 0.48F, 356.0F, 480.0F);
  const float side_by_side_size = std::min(area.height, area.width - card_width - gap);
  const float stacked_size = std::min(area.width, area.height - kMaxCardHeight - gap);
  if (stacked_size > side_by_side_size) {
    area = area.clamp_size(area.width, stacked_size + gap + kMaxCardHeight);
    const Rect card = area.cut_bottom(kMaxCardHeight, gap);
    return {area.fit_aspect(1), card};
  }
  area = area.clamp_size(side_by_side_size + gap + card_width, area.height);
  const Rect card = area.cut_right(card_width, gap);
  return {area.fit_aspect(1), card};
}

}  // namespace brolly::twenty48
