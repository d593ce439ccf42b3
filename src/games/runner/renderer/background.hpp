#pragma once

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

/// Returns the backdrop of a camera at `x`. A zone's landmark and skyline scroll into view before the zone starts.
[[nodiscard]] Backdrop find_backdrop(const Course& course, Length x);
/// Returns how far the sky has changed to that of `backdrop.district`, from 0 to 1.
[[nodiscard]] float get_sky_blend_fraction(const Backdrop& backdrop, Length x);

/// Draws the sky, three parallax skyline layers and the landmark.
void draw_background(const SceneContext& scene);
/// Rasterises the skyline and the landmark of `district` in the background.
void prefetch_background(const SceneContext& scene, District district);

}  // namespace brolly::runner
