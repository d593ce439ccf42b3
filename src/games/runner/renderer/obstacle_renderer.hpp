#pragma once

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

inline constexpr Sprite kAirshipSprite{"runner/airship", {4.4F, 2.5F}};

/// Draws what is behind the buildings and the trains: an updraught, a vent's stack or a signal's post.
void draw_obstacle_supports(const SceneContext& scene, const Obstacle& obstacle);
void draw_obstacle(const SceneContext& scene, const Obstacle& obstacle);

}  // namespace brolly::runner
