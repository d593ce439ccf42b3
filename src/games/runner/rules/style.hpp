#pragma once

#include <cstdint>
#include <optional>

#include "core/localised_text.hpp"
#include "games/runner/rules/units.hpp"

namespace brolly::runner {

enum class Trick : std::uint8_t { close_shave, edge_jump, long_glide, bounce, ramp_jump, high_route, grab, steam_lift };

inline constexpr int kMaxStyleMultiplier = 8;
inline constexpr int kTricksPerStyleLevel = 2;
inline constexpr int kMaxComboLength = (kMaxStyleMultiplier - 1) * kTricksPerStyleLevel;
/// A combo ends after this time without a trick.
inline constexpr int kComboTimeoutTicks = ms_to_ticks(3000);
/// A hazard that is passed within this distance is a close shave.
inline constexpr Length kCloseShaveDistance = cm(40);
inline constexpr int kLongGlideTicks = ms_to_ticks(1000);
/// A longer chain of bounces does not raise their value further.
inline constexpr int kMaxBounceChain = 5;

/// The current combo, and the tricks in progress. The score is StatKind::style.
struct StyleState {
  int combo_length = 0;
  /// From kComboTimeoutTicks down to 0, where the combo ends. It does not run while the player hangs or is carried.
  int combo_ticks_left = 0;
  /// The number of bounces since the last landing.
  int bounce_chain = 0;
  /// The time since the umbrella opened or the last long glide was scored.
  int glide_ticks = 0;
  /// The smallest distance so far from the hazard that the player is passing, up to kCloseShaveDistance.
  std::optional<Length> min_clearance;

  [[nodiscard]] int get_multiplier() const { return 1 + combo_length / kTricksPerStyleLevel; }
  /// Extends the combo, and returns the points for `trick` at the multiplier that applied before it.
  int add_trick(Trick trick);

  bool operator==(const StyleState&) const = default;
};

/// Such as "Close shave".
[[nodiscard]] LocalisedText get_trick_title(Trick trick);

}  // namespace brolly::runner
