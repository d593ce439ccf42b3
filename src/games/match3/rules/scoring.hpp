#pragma once

#include "games/match3/rules/board.hpp"

namespace brolly::match3 {

// The points of one cascade step, which multiplies them by its number, up to kMaxStepMultiplier.
inline constexpr int kAnimalPoints = 10;
inline constexpr int kObstaclePoints = 20;
inline constexpr int kMaxStepMultiplier = 8;

// These are not multiplied.
inline constexpr int kEggPoints = 300;
inline constexpr int kCubPoints = 500;
/// More than a typical move earns, so that finishing a level early pays.
inline constexpr int kSpareMovePoints = 1000;
/// For each earlier match of a Blitz combo.
inline constexpr int kComboPoints = 20;

/// Returns the points for creating `special`.
[[nodiscard]] int get_creation_points(const Piece& special);

/// Returns the bonus for swapping `first` with `second`, which is 0 unless both are specials.
[[nodiscard]] int get_pair_points(const Piece& first, const Piece& second);

}  // namespace brolly::match3
