#include "games/runner/renderer/particle_effects.hpp"

#include <array>
#include <optional>
#include <span>

#include "ui/theme.hpp"

namespace brolly::runner {
namespace {

constexpr std::array kDustColours{kOffWhite, rgb(0xe2cfb0)};
constexpr std::array kSparkColours{ui::kGold, rgb(0xfff0b8)};
constexpr std::array kRubyColours{rgb(0xff7d95), rgb(0xe3244f), kWhite};
constexpr std::array kGlassColours{rgb(0x9fe6f5), kWhite};
constexpr std::array kSteamColours{kWhite, rgb(0xdde2f0)};
constexpr std::array kFeatherColours{ui::kNavy, rgb(0x5c5480)};
constexpr std::array kFruitColours{rgb(0xff8a2e), rgb(0x8fc840), rgb(0xe8344f)};
constexpr std::array kRubberColours{rgb(0xf0485a), rgb(0xffc83d), rgb(0x35c0d8), rgb(0xa070f0)};
constexpr std::array kConfettiColours{ui::kGold, ui::kCoral, rgb(0x56cbbd), kWhite};

std::span<const Colour> get_debris_colours(DeathCause cause) {
  switch (cause) {
    case DeathCause::skylight: return kGlassColours;
    case DeathCause::crows: return kFeatherColours;
    case DeathCause::steam: return kSteamColours;
    case DeathCause::vane:
    case DeathCause::signal:
    case DeathCause::airship: return kSparkColours;
    default: return kDustColours;
  }
}

std::optional<ui::ParticleBurst> get_event_burst(const Event& event, const GameState& state) {
  using Burst = ui::ParticleBurst;
  const Point velocity{to_metres(state.get_speed()) * kTicksPerSecond, 0};
  switch (event.kind) {
    case EventKind::jumped:
    case EventKind::landed:
      return Burst{.colours = kDustColours,
                   .count = 7,
                   .speed = 2,
                   .radius = 0.12F,
                   .gravity = 0,
                   .lifetime = 380ms,
                   .drift = {1, -0.7F}};
    case EventKind::coin_collected:
      return Burst{.colours = kSparkColours, .count = 6, .speed = 3.5F, .lifetime = 320ms, .drift = velocity * 0.6F};
    case EventKind::ruby_collected:
      return Burst{.colours = kRubyColours, .count = 18, .speed = 6, .radius = 0.12F, .drift = velocity * 0.7F};
    case EventKind::awning_bounced:
      return Burst{.colours = kFruitColours,
                   .count = 7,
                   .speed = 4,
                   .radius = 0.14F,
                   .gravity = 22,
                   .lifetime = 700ms,
                   .drift = velocity * 0.5F + Point{0, -6}};
    case EventKind::balloon_popped:
      return Burst{.colours = kRubberColours,
                   .count = 34,
                   .speed = 12,
                   .radius = 0.13F,
                   .lifetime = 600ms,
                   .drift = velocity * 0.4F};
    case EventKind::cable_grabbed:
      return Burst{.position = {0.2F, -to_metres(kHangHeight)},
                   .colours = kSparkColours,
                   .count = 14,
                   .speed = 5,
                   .drift = velocity * 0.6F};
    case EventKind::steam_entered:
    case EventKind::bounce_boosted:
      return Burst{.colours = kSteamColours,
                   .count = 12,
                   .speed = 3,
                   .radius = 0.2F,
                   .gravity = 0,
                   .drift = velocity * 0.5F + Point{0, -3}};
    case EventKind::power_up_collected:
    case EventKind::multiplier_increased:
    case EventKind::respawned:
      return Burst{.position = {0, -1},
                   .colours = kConfettiColours,
                   .count = 18,
                   .speed = 6,
                   .radius = 0.1F,
                   .drift = velocity * 0.8F};
    case EventKind::finished:
      return Burst{.position = {0, -4},
                   .colours = kConfettiColours,
                   .count = 120,
                   .speed = 9,
                   .radius = 0.12F,
                   .lifetime = 1800ms};
    case EventKind::died:
      return Burst{.position = {0.3F, -0.9F},
                   .colours = get_debris_colours(state.player.death_cause),
                   .count = 22,
                   .speed = 7,
                   .radius = 0.13F,
                   .lifetime = 700ms};
    default: return std::nullopt;
  }
}

}  // namespace

void ParticleEffects::apply_event(const Event& event, const GameState& state) {
  if (const std::optional<ui::ParticleBurst> burst = get_event_burst(event, state)) {
    emitters_.emplace_back(event.x, event.y).particles.emit(*burst);
  }
}

void ParticleEffects::advance(Duration elapsed) {
  for (Emitter& emitter : emitters_) {
    emitter.particles.advance(elapsed);
  }
  std::erase_if(emitters_, [](const Emitter& emitter) { return !emitter.particles.is_running(); });
}

void ParticleEffects::draw(const SceneContext& scene) const {
  for (const Emitter& emitter : emitters_) {
    emitter.particles.draw(scene.canvas, scene.camera.project_point(emitter.x, emitter.y), scene.camera.scale);
  }
}

}  // namespace brolly::runner
