#pragma once

#include <vector>

#include "core/time.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"
#include "ui/particle_system.hpp"

namespace brolly::runner {

/// The dust, sparks and confetti of a run's events.
class ParticleEffects {
 public:
  void apply_event(const Event& event, const GameState& state);
  void advance(Duration elapsed);
  void draw(const SceneContext& scene) const;

 private:
  /// Particles are in metres from the emitter, so that floats keep their precision in a long run.
  struct Emitter {
    Length x = 0;
    Length y = 0;
    ui::ParticleSystem particles;
  };

  std::vector<Emitter> emitters_;
};

}  // namespace brolly::runner
