#pragma once

#include <optional>

#include "core/geometry.hpp"

namespace brolly::twenty48 {

struct ReviewLayout {
  Rect board;
  Rect summary;
  Rect comment;
  Rect chart;
  /// Empty if there are no key moves or there is no room for them.
  std::optional<Rect> key_moves;
  Rect buttons;
};

[[nodiscard]] ReviewLayout compute_review_layout(Rect available_area, bool has_key_moves, float text_scale);

}  // namespace brolly::twenty48
