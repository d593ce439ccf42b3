#pragma once

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

/// Draws the building from `roof` down to the bottom of the viewport, in the style of its district.
void draw_building(const SceneContext& scene, const Roof& roof);
/// Rasterises the facades of `district` in the background.
void prefetch_buildings(const SceneContext& scene, District district);

}  // namespace brolly::runner
