#pragma once

#include <span>
#include <vector>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "render/canvas.hpp"

namespace brolly::ui {

/// Emission parameters. Lengths are in the caller's units, such as cells or metres, and y points down.
struct ParticleBurst {
  Point position;
  std::span<const Colour> colours;
  int count = 10;
  /// The maximum initial speed, in units per second.
  float speed = 3;
  float radius = 0.08F;
  float gravity = 6;
  Duration lifetime = 450ms;
  /// Added to every particle's velocity.
  Point drift;
};

/// Circular particles that fall and shrink. It has its own random generator, so it cannot affect a game's state.
class ParticleSystem {
 public:
  void emit(const ParticleBurst& burst);
  void advance(Duration elapsed);
  [[nodiscard]] bool is_running() const { return !particles_.empty(); }
  /// `origin` is the canvas position of (0, 0), and `scale` is the number of canvas units per particle unit.
  void draw(render::Canvas& canvas, Point origin, float scale) const;

 private:
  struct Particle {
    Point position;
    Point velocity;
    float gravity = 0;
    float radius = 0;
    Colour colour;
    Duration lifetime{};
    Duration age{};
  };

  std::vector<Particle> particles_;
  Random random_;
};

}  // namespace brolly::ui
