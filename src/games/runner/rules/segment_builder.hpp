#pragma once

#include <functional>
#include <optional>
#include <span>

#include "games/runner/rules/course.hpp"
#include "games/runner/rules/segment_element.hpp"

namespace brolly::runner {

/// Returns the difficulty at `x`, from 0 to 100. A higher value widens gaps and shortens roofs.
[[nodiscard]] int get_difficulty(Length x, Pace pace);

/// What a template leaves open.
struct SegmentChoices {
  District district = District::old_town;
  /// Fills the ElementKind::power_up, if there is one.
  std::optional<PowerUp> power_up;
  std::function<int()> pick_colour = [] { return 0; };
  /// Coin paths affect no collision, and take most of the time to build.
  bool has_coin_paths = true;
};

/// Appends `elements` to `course`, scaled by the speed and difficulty at its end.
void build_segment(Course& course, std::span<const SegmentElement> elements, const SegmentChoices& choices);

}  // namespace brolly::runner
