#pragma once

#include <cstdint>
#include <span>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "ui/draw_context.hpp"

namespace brolly::ui {

/// A line chart of percentages, with labelled axes.
struct AxisChart {
  /// One for each integer x from `first_x` on. They may end before `last_x`.
  std::span<const double> percentages;
  /// The top of the y axis.
  int max_percent = 100;
  std::int64_t first_x = 1;
  std::int64_t last_x = 1;
  LocalisedText x_title;
  Colour colour;
};

/// Returns the part of a chart's `rect` that is inside its axes.
[[nodiscard]] Rect get_plot_area(const Canvas& canvas, Rect rect);
void draw_axis_chart(DrawContext& context, Rect rect, const AxisChart& chart);

}  // namespace brolly::ui
