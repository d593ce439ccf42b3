#pragma once

#include <cstdint>
#include <vector>

#include "core/date.hpp"
#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "ui/draw_context.hpp"

namespace brolly::app {

struct TopTenRow {
  /// Positive. It gives the length of the row's bar.
  std::int64_t value = 0;
  LocalisedText value_text;
  /// Such as "Level 14". It may be empty.
  LocalisedText detail;
  Date date;
};

struct TopTenTotal {
  LocalisedText label;
  std::int64_t value = 0;
};

struct TopTenModel {
  LocalisedText heading;
  std::vector<TopTenTotal> totals;
  /// At most ten, the best first.
  std::vector<TopTenRow> rows;
  /// The oldest first. Their chart is drawn if there is room.
  std::vector<double> recent_scores;
};

void draw_top_ten(ui::DrawContext& context, Rect panel, const TopTenModel& model);

}  // namespace brolly::app
