#pragma once

#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/renderer/visual_effects.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/ghost.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Draws the living player, with the shadow, the glide gauge, the style effects and the active power-ups.
void draw_rider(const SceneContext& scene, const GameState& state, const VisualEffects& effects,
                const Loadout& loadout);
void draw_ghost(const SceneContext& scene, const GameState& state, const GhostRecording& recording);

}  // namespace brolly::runner
