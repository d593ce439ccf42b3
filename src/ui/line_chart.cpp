#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include "ui/axis_chart.hpp"
#include "ui/widgets.hpp"

namespace brolly::ui {
namespace {

/// Reduces `values` to at most `max_count` by averaging consecutive buckets.
std::vector<double> downsample(std::span<const double> values, std::size_t max_count) {
  std::vector<double> means(std::min(values.size(), max_count));
  for (std::size_t index = 0; index < means.size(); ++index) {
    const std::size_t first_index = index * values.size() / means.size();
    const auto bucket = values.subspan(first_index, (index + 1) * values.size() / means.size() - first_index);
    means[index] = std::reduce(bucket.begin(), bucket.end()) / static_cast<double>(bucket.size());
  }
  return means;
}

void draw_grid_lines(DrawContext& context, Rect rect) {
  Canvas& canvas = context.canvas;
  for (const float y_fraction : {0.0F, 0.5F, 1.0F}) {
    canvas.fill_rect({rect.x, rect.get_point_at(0, y_fraction).y, rect.width, canvas.snap_to_pixel(1.2F)},
                     context.theme.inset_surface);
  }
}

/// `max_value` is at the top of `rect`.
void draw_series(Canvas& canvas, Rect rect, std::span<const double> values, double max_value, Colour colour) {
  if (values.empty()) {
    return;
  }
  constexpr float kStripWidth = 2;
  const std::vector<double> samples = downsample(values, static_cast<std::size_t>(std::max(2.0F, rect.width / 3)));
  const auto last_index = static_cast<float>(samples.size() - 1);
  const auto get_sample_point = [&](std::size_t index) {
    return rect.get_point_at(last_index > 0 ? static_cast<float>(index) / last_index : 0.5F,
                             1 - static_cast<float>(std::max(0.0, samples[index]) / max_value));
  };
  for (std::size_t index = 1; index < samples.size(); ++index) {
    const Point from = get_sample_point(index - 1);
    const Point to = get_sample_point(index);
    const int strip_count = std::max(1, static_cast<int>((to.x - from.x) / kStripWidth));
    for (int strip_index = 0; strip_index < strip_count; ++strip_index) {
      const Rect strip_rect = Rect{from.x, 0, to.x - from.x, 0}.get_column(strip_index, strip_count, 0);
      const float y = lerp(from, to, (strip_rect.get_centre().x - from.x) / (to.x - from.x)).y;
      canvas.fill_rect({strip_rect.x, y, strip_rect.width, rect.get_bottom() - y}, colour.scale_alpha(0.14F));
    }
    canvas.draw_line(from, to, 3, colour);
  }
  for (std::size_t index = 0; index < samples.size() && samples.size() <= 40; ++index) {
    canvas.fill_circle(get_sample_point(index), 4.5F, colour);
  }
}

}  // namespace

void draw_line_chart(DrawContext& context, Rect rect, std::span<const double> values, Colour colour) {
  draw_grid_lines(context, rect);
  draw_series(context.canvas, rect, values, values.empty() ? 1 : std::max(1e-9, std::ranges::max(values)), colour);
}

Rect get_plot_area(const Canvas& canvas, Rect rect) {
  rect.cut_left(46 * canvas.get_text_scale());
  rect.cut_right(6);
  rect.cut_top(7);
  rect.cut_bottom(6 + 16 * canvas.get_text_scale());
  return rect;
}

void draw_axis_chart(DrawContext& context, Rect rect, const AxisChart& chart) {
  Canvas& canvas = context.canvas;
  const Rect plot = get_plot_area(canvas, rect);
  draw_grid_lines(context, plot);
  const auto draw_label = [&](const LocalisedText& text, Rect label_rect, TextAlign align) {
    canvas.draw_text(text, label_rect, {.size = 13, .colour = context.theme.muted_text, .align = align});
  };
  for (int step = 0; step <= 2; step += plot.height < 50 * canvas.get_text_scale() ? 2 : 1) {
    const float y = plot.get_point_at(0, 1 - static_cast<float>(step) / 2).y;
    draw_label(LocalisedText::from_percent(chart.max_percent * step / 2), {rect.x, y - 8, plot.x - rect.x - 8, 16},
               TextAlign::right);
  }
  const float thickness = canvas.snap_to_pixel(1.2F);
  canvas.fill_rect({plot.x, plot.y, thickness, plot.height}, context.theme.muted_text);
  canvas.fill_rect({plot.x, plot.get_bottom(), plot.width, thickness}, context.theme.muted_text);
  const Rect x_labels{plot.x, plot.get_bottom() + 6, plot.width, 16 * canvas.get_text_scale()};
  draw_label(chart.x_title, x_labels, TextAlign::centre);
  Rect series = plot;
  if (chart.last_x > chart.first_x) {
    draw_label(chart.first_x, x_labels, TextAlign::left);
    draw_label(chart.last_x, x_labels, TextAlign::right);
    series.width *=
        static_cast<float>(std::ssize(chart.percentages) - 1) / static_cast<float>(chart.last_x - chart.first_x);
  }
  draw_series(canvas, series, chart.percentages, chart.max_percent, chart.colour);
}

}  // namespace brolly::ui
