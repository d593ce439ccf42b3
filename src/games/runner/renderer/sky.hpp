#pragma once

#include "games/runner/renderer/scene_context.hpp"

namespace brolly::runner {

/// Draws the gradient, stars, sun, moon and clouds above `horizon_y`.
void draw_sky(const SceneContext& scene, float horizon_y);

}  // namespace brolly::runner
