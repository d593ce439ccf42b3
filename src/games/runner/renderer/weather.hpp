#pragma once

#include "games/runner/renderer/scene_context.hpp"

namespace brolly::runner {

void draw_fog(const SceneContext& scene, float baseline_y);
/// Rasterises the sprite of `draw_fog` in the background.
void prefetch_fog(const SceneContext& scene);
/// Draws speed lines. `speed_fraction` is from 0 to 1.
void draw_wind(const SceneContext& scene, float speed_fraction);
void draw_rain(const SceneContext& scene);

}  // namespace brolly::runner
