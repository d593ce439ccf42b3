#include "ui/level_path.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/tween.hpp"
#include "ui/theme.hpp"

namespace brolly::ui {
namespace {

constexpr float kMaxNodeSize = 84;

int choose_column_count(Rect area, int node_count) {
  if (area.width < area.height) {
    return node_count > 4 ? 3 : 2;
  }
  return area.width > 800 && node_count > 8 ? (node_count + 1) / 2 : 4;
}

}  // namespace

LevelPath::LevelPath(Rect area, int node_count)
    : area_(area),
      column_count_(choose_column_count(area, node_count)),
      row_count_((node_count + column_count_ - 1) / column_count_) {}

float LevelPath::get_node_size() const {
  return std::min({kMaxNodeSize, area_.width / static_cast<float>(column_count_) * 0.56F,
                   area_.height / static_cast<float>(row_count_) * 0.62F});
}

Rect LevelPath::get_node_rect(int node_index) const {
  return Rect::from_centre(get_point(static_cast<float>(node_index)), get_node_size(), get_node_size());
}

Point LevelPath::get_point(float parameter) const {
  const int row = std::clamp(static_cast<int>(parameter) / column_count_, 0, row_count_ - 1);
  const float column = parameter - static_cast<float>(row * column_count_);
  // From 0 to 1 along the outward curve that joins two rows.
  const float curve_progress =
      row + 1 < row_count_ ? std::max(0.0F, column - static_cast<float>(column_count_ - 1)) : 0;
  const float row_fraction =
      (column - curve_progress + 0.5F + 0.4F * ease::pulse(curve_progress)) / static_cast<float>(column_count_);
  const float x_fraction = row % 2 == 0 ? row_fraction : 1 - row_fraction;
  const float y_in_rows =
      static_cast<float>(row) + 0.46F + ease::in_out(curve_progress) + 0.09F * std::sin(x_fraction * 11);
  return area_.get_point_at(x_fraction, y_in_rows / static_cast<float>(row_count_));
}

void LevelPath::for_each_point(float spacing, const std::function<void(Point, Point)>& visit) const {
  const float column_width = area_.width / static_cast<float>(column_count_);
  const float overshoot = 1 + area_.x / column_width;
  const float end_parameter = static_cast<float>(row_count_ * column_count_) + overshoot;
  constexpr float kParameterDelta = 0.01F;
  for (float parameter = -overshoot; parameter < end_parameter;) {
    const Point tangent = get_point(parameter + kParameterDelta) - get_point(parameter);
    visit(get_point(parameter), tangent);
    parameter += kParameterDelta * spacing / std::max(tangent.get_length(), 0.1F);
  }
}

void LevelPath::draw_road(render::Canvas& canvas, Colour colour) const {
  const float radius = get_road_radius();
  // Overlapping circles share one cached texture, whereas each line segment would need its own.
  for_each_point(radius / 3, [&](Point point, Point) {
    canvas.fill_circle(point + Point{0, 1.5F}, radius + 3, mix(colour, kNavy, 0.3F));
  });
  for_each_point(radius / 3, [&](Point point, Point) { canvas.fill_circle(point, radius, colour); });
}

void LevelPath::draw_tracks(render::Canvas& canvas, std::string_view name, Colour tint) const {
  const float radius = get_road_radius();
  float side = 1;
  for_each_point(radius * 1.4F, [&](Point point, Point tangent) {
    side = -side;
    const Point offset = Point{-tangent.y, tangent.x} * (side * radius * 0.3F / std::max(tangent.get_length(), 0.1F));
    canvas.draw_svg(name, Rect::from_centre(point + offset, radius * 0.9F, radius * 0.9F),
                    {.degrees = 90 + std::atan2(tangent.y, tangent.x) * 180 / std::numbers::pi_v<float>, .tint = tint});
  });
}

}  // namespace brolly::ui
