#pragma once

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

/// Draws the posts of `platform`, which are behind the buildings.
void draw_platform_supports(const SceneContext& scene, const Platform& platform);
/// Draws a walkway, an awning or a bunch of balloons.
void draw_platform(const SceneContext& scene, const Platform& platform);

}  // namespace brolly::runner
