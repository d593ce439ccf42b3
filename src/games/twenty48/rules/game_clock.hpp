#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <ratio>
#include <span>
#include <vector>

#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

using PlayTime = std::chrono::milliseconds;
/// The precision with which times are shown and compared.
using Deciseconds = std::chrono::duration<std::int64_t, std::deci>;

/// The clock saturates here.
inline constexpr PlayTime kMaxPlayTime = std::chrono::hours{10'000};
/// Smaller tiles have no split.
inline constexpr Tile kMinSplitTile{6};

/// The playing time at which a tile was first made.
struct Split {
  Tile tile{};
  PlayTime time{};
  bool operator==(const Split&) const = default;
};

[[nodiscard]] inline std::optional<PlayTime> find_split_time(std::span<const Split> splits, Tile tile) {
  const auto found = std::ranges::find(splits, tile, &Split::tile);
  return found == splits.end() ? std::nullopt : std::optional{found->time};
}

/// The playing time of one game. Undo does not restore it.
struct GameClock {
  PlayTime elapsed{};
  /// In ascending order of tile.
  std::vector<Split> splits;
  bool operator==(const GameClock&) const = default;
};

}  // namespace brolly::twenty48
