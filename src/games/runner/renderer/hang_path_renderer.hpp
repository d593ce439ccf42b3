#pragma once

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

/// The cranes at the left and right ends of a cable.
inline constexpr Sprite kLeftCraneSprite{"runner/crane-left", {3.8F, 2.5F}};
inline constexpr Sprite kRightCraneSprite{"runner/crane-right", {3.8F, 2.5F}};

/// Draws the cranes at the ends of a cable, which are behind the buildings.
void draw_cranes(const SceneContext& scene, const HangPath& path);
/// Draws a cable, or a lifting balloon that has not been grabbed.
void draw_hang_path(const SceneContext& scene, const HangPath& path);
/// `ring` is the centre of the ring by which the balloon is held.
void draw_lifting_balloon(const SceneContext& scene, Point ring, float degrees);

}  // namespace brolly::runner
