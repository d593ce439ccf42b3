#pragma once

#include <string_view>

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/course.hpp"
#include "games/runner/rules/power_ups.hpp"

namespace brolly::runner {

/// Returns the name of a square SVG.
[[nodiscard]] std::string_view get_power_up_icon(PowerUp power_up);
[[nodiscard]] Colour get_power_up_colour(PowerUp power_up);

void draw_pickup(const SceneContext& scene, const Pickup& pickup);
void draw_halo(const SceneContext& scene, Point centre, Colour colour, float opacity);
/// Draws a halo with sparkles that converge on `centre`.
void draw_aura(const SceneContext& scene, Point centre, Colour colour);
/// Draws the birds that carry the player by `hook`. They fly in or away as `presence` goes between 0 and 1.
void draw_flock(const SceneContext& scene, Point hook, float presence, bool is_carrying);

}  // namespace brolly::runner
