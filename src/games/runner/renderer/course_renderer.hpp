#pragma once

#include "core/localised_text.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

/// Draws supports, then trains and buildings, then everything that the player can touch.
void draw_course(const SceneContext& scene, const Course& course);
/// Rasterises the large sprites of a course in `district` in the background.
void prefetch_course(const SceneContext& scene, District district);

/// Draws a flagpole at `x`, with `label` above it.
void draw_flag(const SceneContext& scene, const Course& course, Length x, const LocalisedText& label);

}  // namespace brolly::runner
