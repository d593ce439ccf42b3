#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "games/runner/renderer/scene_context.hpp"

// Helpers for infinitely scrolling background layers.
namespace brolly::runner {

/// Returns canvas units per background unit, which is 1 at 1280x720. 60 units are a whole number of pixels, so that
/// skyline tiles abut exactly.
[[nodiscard]] inline float get_background_scale(const SceneContext& scene) {
  const float height = scene.camera.viewport.height;
  const float scale = std::clamp(scene.camera.scale / 57.6F, std::min(height / 1050, 1.4F), height / 640);
  return std::max(scene.canvas.snap_to_pixel(60 * scale), scene.camera.pixel_size) / 60;
}

/// Converts `size` from background units.
[[nodiscard]] inline Size scale_to_canvas(const SceneContext& scene, Size size) {
  const float scale = get_background_scale(scene);
  return {size.width * scale, size.height * scale};
}

/// Calls `draw(index, left)` for each visible cell of an infinite row. `pitch` and `scroll_offset` are in canvas units.
template <typename Draw>
void for_each_cell(const SceneContext& scene, double scroll_offset, float pitch, const Draw& draw) {
  const Rect rect = scene.camera.viewport;
  const double pixel_size = scene.camera.pixel_size;
  const double cell_pixels = std::max(1.0, std::round(pitch / pixel_size));
  const double offset_pixels = std::round(scroll_offset / pixel_size);
  for (auto index = static_cast<std::int64_t>(std::floor(offset_pixels / cell_pixels));; ++index) {
    const auto left = static_cast<float>((static_cast<double>(index) * cell_pixels - offset_pixels) * pixel_size);
    if (left >= rect.width) {
      return;
    }
    draw(index, scene.canvas.snap_to_pixel(rect.x) + left);
  }
}

/// Returns the scroll distance of a layer that moves at `parallax` times the course's speed.
[[nodiscard]] inline double get_scroll_offset(const SceneContext& scene, float parallax) {
  return static_cast<double>(scene.camera.x) / metres(1) * scene.camera.get_x_scale() * parallax;
}

}  // namespace brolly::runner
