#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace brolly::runner {

/// The statistics of one run, for missions and achievements.
enum class StatKind : std::uint8_t {
  metres,
  coins,
  pence,
  rubies,
  coin_multiplier,
  jumps,
  edge_jumps,
  gaps_glided,
  metres_glided,
  updraughts,
  obstacles,
  chimney_landings,
  crumbling_roofs,
  pigeons,
  style,
  style_multiplier,
  close_shaves,
  ramp_jumps,
  awning_bounces,
  cables,
  carriages,
  steam_lifts,
  balloons,
  high_routes,
  power_ups,
  districts,
};

inline constexpr auto kStatNames = std::to_array<std::string_view>(
    {"metres",          "coins",       "pence",         "rubies",           "chain",        "jumps",
     "edge_jumps",      "gaps_glided", "metres_glided", "updraughts",       "obstacles",    "chimney_landings",
     "crumbling_roofs", "pigeons",     "style",         "style_multiplier", "close_shaves", "ramp_jumps",
     "awning_bounces",  "cables",      "carriages",     "steam_lifts",      "balloons",     "high_routes",
     "power_ups",       "districts"});

[[nodiscard]] constexpr std::string_view get_stat_name(StatKind kind) { return kStatNames[std::to_underlying(kind)]; }

struct RunStats {
  std::array<std::int64_t, kStatNames.size()> counts{};

  std::int64_t& operator[](StatKind kind) { return counts[std::to_underlying(kind)]; }
  std::int64_t operator[](StatKind kind) const { return counts[std::to_underlying(kind)]; }
  void update_max(StatKind kind, std::int64_t value) { (*this)[kind] = std::max((*this)[kind], value); }
  bool operator==(const RunStats&) const = default;
};

}  // namespace brolly::runner
