#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "core/time.hpp"
#include "ui/particle_system.hpp"

namespace brolly::match3 {

/// The running animations of one enclosure. Sprite indices refer to get_zoo_sprites.
class ZooAnimation {
 public:
  enum class Kind : std::uint8_t { appear, react };

  /// Replaces the sprite's running animation.
  void start_animation(std::size_t sprite_index, Kind kind, Duration delay = {});
  void advance(Duration elapsed);
  [[nodiscard]] bool is_running() const { return !animations_.empty() || particles.is_running(); }
  /// Returns a value from 0, during the delay, to 1; or std::nullopt if the sprite has no animation of `kind`.
  [[nodiscard]] std::optional<float> find_progress(std::size_t sprite_index, Kind kind) const;

  /// In scene coordinates.
  ui::ParticleSystem particles;

 private:
  struct SpriteAnimation {
    Kind kind{};
    /// Negative during the delay.
    Duration elapsed{};
  };

  std::map<std::size_t, SpriteAnimation> animations_;
};

}  // namespace brolly::match3
