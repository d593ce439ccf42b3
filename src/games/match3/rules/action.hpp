#pragma once

#include <array>
#include <cstdint>
#include <variant>

#include "core/grid.hpp"
#include "core/time.hpp"

namespace brolly::match3 {

/// Exchanges two adjacent pieces. A pair of specials detonates at `to`.
struct Swap {
  Cell from;
  Cell to;
  bool operator==(const Swap&) const = default;
};

/// Runs the Blitz timers, which other modes do not have.
struct AdvanceTime {
  Duration elapsed{};
  /// Whether to append to GameState::cleared_cells instead of replacing it, as if part of the previous action.
  bool extends_previous_action = false;
};

/// A Swap after which a level that has run out of moves is not lost yet, but awaits UseExtraMoves or Resign.
struct ProvisionalSwap {
  Swap swap;
};

/// Loses a level that awaits extra moves.
struct Resign {};

enum class Booster : std::uint8_t { net, free_swap, shuffle, extra_moves };
inline constexpr std::array kBoosters{Booster::net, Booster::free_swap, Booster::shuffle, Booster::extra_moves};

// The boosters' actions. None costs a move, so streams do not flow and vines do not spread.

/// Removes the piece in `cell` with all its layers.
struct UseNet {
  Cell cell;
};
/// A swap that need not create a match.
struct UseFreeSwap {
  Swap swap;
};
struct UseShuffle {};
struct UseExtraMoves {};

using Action = std::variant<Swap, AdvanceTime, ProvisionalSwap, Resign, UseNet, UseFreeSwap, UseShuffle, UseExtraMoves>;

}  // namespace brolly::match3
