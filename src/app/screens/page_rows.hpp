#pragma once

#include <algorithm>

#include "core/geometry.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

struct PageRows {
  int count = 1;
  /// Includes the gap between rows, as ui::Pager::draw expects.
  float height = 0;
};

/// Divides the height of `area` that a ui::Pager's buttons leave into 1 to `max_count` rows of at least `min_height`.
[[nodiscard]] inline PageRows compute_page_rows(Rect area, float min_height, int max_count) {
  // The extra unit keeps the pager from rounding the count down.
  const float available_height = area.height - ui::Pager::kFooterHeight - 1;
  const int count = std::clamp(static_cast<int>(available_height / min_height), 1, max_count);
  return {count, available_height / static_cast<float>(count)};
}

}  // namespace brolly::app
