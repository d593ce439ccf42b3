#include "ui/particle_system.hpp"

#include <cmath>
#include <cstddef>
#include <numbers>

#include "core/tween.hpp"

namespace brolly::ui {

void ParticleSystem::emit(const ParticleBurst& burst) {
  // More particles would cost time with no visible difference.
  constexpr std::size_t kMaxParticleCount = 500;
  for (int index = 0; index < burst.count && particles_.size() < kMaxParticleCount; ++index) {
    const float angle = random_.next_float(0, 2 * std::numbers::pi_v<float>);
    const float speed = burst.speed * random_.next_float(0.35F, 1);
    particles_.push_back({.position = burst.position,
                          .velocity = Point{std::cos(angle), std::sin(angle)} * speed + burst.drift,
                          .gravity = burst.gravity,
                          .radius = burst.radius * random_.next_float(0.6F, 1.2F),
                          .colour = random_.pick_element(burst.colours),
                          .lifetime = burst.lifetime * random_.next_int_in_range(70, 100) / 100});
  }
}

void ParticleSystem::advance(Duration elapsed) {
  for (Particle& particle : particles_) {
    particle.age += elapsed;
    particle.velocity.y += particle.gravity * to_seconds(elapsed);
    particle.position = particle.position + particle.velocity * to_seconds(elapsed);
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });
}

void ParticleSystem::draw(render::Canvas& canvas, Point origin, float scale) const {
  for (const Particle& particle : particles_) {
    const float size_fraction = 1 - ease::in(compute_progress(particle.age, 0us, particle.lifetime));
    canvas.fill_circle(origin + particle.position * scale, particle.radius * scale * size_fraction, particle.colour);
  }
}

}  // namespace brolly::ui
