#pragma once

#include <cstdint>

#include "games/runner/renderer/scene_context.hpp"

// The moving parts of each district's background. `horizon_y` is the baseline of the farthest skyline layer.
namespace brolly::runner {

/// Draws what is behind the skyline: birds, kites or balloons, and the fair's fireworks.
void draw_sky_ambience(const SceneContext& scene, District district, float horizon_y);
/// Draws what is in front of the farthest layer, whose colour is `far_colour`: smoke, or the train on the viaduct.
void draw_ground_ambience(const SceneContext& scene, District district, float horizon_y, Colour far_colour);
/// Rasterises the sprites of the two functions above in the background.
void prefetch_ambience(const SceneContext& scene, District district);
/// Fills the viewport below `horizon_y`.
void draw_sea(const SceneContext& scene, float horizon_y);
/// Draws one firework. `age` is from 0 to 1, `radius` is in canvas units, and `noise_index` selects the colour.
void draw_firework(const SceneContext& scene, Point centre, float radius, float age, std::int64_t noise_index);

}  // namespace brolly::runner
