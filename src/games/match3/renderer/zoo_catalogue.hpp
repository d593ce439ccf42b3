#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "games/match3/rules/zoo.hpp"

// What each step of the zoo is called, and what it adds to its enclosure.
namespace brolly::match3 {

/// The size of an enclosure's island image. Sprites use its coordinates.
inline constexpr Size kZooSceneSize{1000, 650};

/// How a sprite moves when it is tapped. One that stands in water or on a perch stretches.
enum class ReactionMotion : std::uint8_t { stretch, hop };

enum class AnimalVoice : std::uint8_t { none, bleat, chirp, croak, growl, honk, hoot, squeak, trumpet };

struct ZooStepInfo {
  LocalisedText name;
  /// Only animals have one.
  AnimalVoice voice = AnimalVoice::none;
  ReactionMotion motion = ReactionMotion::stretch;
};

struct ZooSprite {
  std::string_view id;
  /// The step that adds it.
  int step_index = 0;
  Rect bounds;
  bool is_mirrored = false;

  [[nodiscard]] bool is_animal() const { return kZooStepCategories.at(step_index) == ZooCategory::animals; }
  /// `is_happy` only affects an animal.
  [[nodiscard]] std::string get_svg_name(bool is_happy = false) const;
};

[[nodiscard]] ZooStepInfo get_zoo_step_info(int world_index, int step_index);
/// Returns the sprites of a complete enclosure, from back to front.
[[nodiscard]] std::span<const ZooSprite> get_zoo_sprites(int world_index);
/// Returns the tallest sprite of the step, which represents it on a button.
[[nodiscard]] const ZooSprite& get_step_icon_sprite(int world_index, int step_index);

}  // namespace brolly::match3
