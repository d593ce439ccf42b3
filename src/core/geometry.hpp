#pragma once

#include <algorithm>
#include <cmath>

namespace brolly {

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point point, float factor) { return {point.x * factor, point.y * factor}; }
  [[nodiscard]] float get_length() const { return std::sqrt(x * x + y * y); }
  bool operator==(const Point&) const = default;
};

[[nodiscard]] constexpr Point lerp(Point from, Point to, float t) { return from + (to - from) * t; }

struct Size {
  float width = 0;
  float height = 0;
  bool operator==(const Size&) const = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Rect from_centre(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  [[nodiscard]] constexpr float get_right() const { return x + width; }
  [[nodiscard]] constexpr float get_bottom() const { return y + height; }
  [[nodiscard]] constexpr Point get_origin() const { return {x, y}; }
  [[nodiscard]] constexpr Point get_centre() const { return get_point_at(0.5F, 0.5F); }
  /// Returns the point at the given fractions of the width and the height.
  [[nodiscard]] constexpr Point get_point_at(float x_fraction, float y_fraction) const {
    return {x + width * x_fraction, y + height * y_fraction};
  }
  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= x && point.x < get_right() && point.y >= y && point.y < get_bottom();
  }

  [[nodiscard]] constexpr Rect translate_by(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }
  [[nodiscard]] constexpr Rect inset(float x_margin, float y_margin) const {
    return {x + x_margin, y + y_margin, width - 2 * x_margin, height - 2 * y_margin};
  }
  [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }
  [[nodiscard]] constexpr Rect scale_by(float factor) const {
    return from_centre(get_centre(), width * factor, height * factor);
  }
  /// Returns the largest centred rectangle inside this one with width / height equal to `aspect`.
  [[nodiscard]] constexpr Rect fit_aspect(float aspect) const {
    const float fitted_width = std::min(width, height * aspect);
    return from_centre(get_centre(), fitted_width, fitted_width / aspect);
  }
  /// Returns this rectangle shrunk about its centre to at most `max_width` by `max_height`.
  [[nodiscard]] constexpr Rect clamp_size(float max_width, float max_height) const {
    return from_centre(get_centre(), std::min(width, max_width), std::min(height, max_height));
  }

  /// These return column or row `index` of `count` equal ones that are `gap` apart.
  [[nodiscard]] constexpr Rect get_column(int index, int count, float gap) const {
    const float pitch = (width + gap) / static_cast<float>(count);
    return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
  }
  [[nodiscard]] constexpr Rect get_row(int index, int count, float gap) const {
    const float pitch = (height + gap) / static_cast<float>(count);
    return {x, y + pitch * static_cast<float>(index), width, pitch - gap};
  }

  // Each of these returns a strip of thickness `size`, and removes the strip and `gap` from this rectangle.
  constexpr Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, get_bottom() + gap, width, size};
  }
  constexpr Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return strip;
  }
  constexpr Rect cut_right(float size, float gap = 0) {
    width -= size + gap;
    return {get_right() + gap, y, size, height};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace brolly
