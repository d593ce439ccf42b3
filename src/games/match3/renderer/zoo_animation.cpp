#include "games/match3/renderer/zoo_animation.hpp"

#include "core/tween.hpp"
#include "ui/screen.hpp"

namespace brolly::match3 {
namespace {

Duration get_zoo_animation_duration(ZooAnimation::Kind kind) {
  return kind == ZooAnimation::Kind::appear ? 550ms : 1000ms;
}

}  // namespace

void ZooAnimation::start_animation(std::size_t sprite_index, Kind kind, Duration delay) {
  animations_[sprite_index] = {kind, ui::kInitialTweenOffset - delay};
}

void ZooAnimation::advance(Duration elapsed) {
  particles.advance(elapsed);
  for (auto& [sprite_index, animation] : animations_) {
    animation.elapsed += elapsed;
  }
  std::erase_if(animations_, [](const auto& entry) {
    return entry.second.elapsed >= get_zoo_animation_duration(entry.second.kind);
  });
}

std::optional<float> ZooAnimation::find_progress(std::size_t sprite_index, Kind kind) const {
  const auto found = animations_.find(sprite_index);
  if (found == animations_.end() || found->second.kind != kind) {
    return std::nullopt;
  }
  return compute_progress(found->second.elapsed, 0us, get_zoo_animation_duration(kind));
}

}  // namespace brolly::match3
