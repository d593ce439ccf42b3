#pragma once

#include "core/time.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"

namespace brolly::runner {

/// Draws the arch, the tape and the spectators at `*course.finish_x`, and fireworks once `time_since_finish` is
/// positive.
void draw_finish_line(const SceneContext& scene, const Course& course, Duration time_since_finish);

}  // namespace brolly::runner
