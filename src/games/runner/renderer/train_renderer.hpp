#pragma once

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

inline constexpr Sprite kViaductSprite{"runner/viaduct", {4, 3}};

/// Draws each run of carriages in `course`, on a viaduct between the buildings at its ends.
void draw_trains(const SceneContext& scene, const Course& course);

}  // namespace brolly::runner
