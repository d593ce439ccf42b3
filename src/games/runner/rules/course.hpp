#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/runner/rules/district.hpp"
#include "games/runner/rules/player.hpp"
#include "games/runner/rules/power_ups.hpp"
#include "games/runner/rules/units.hpp"

// The time of arrival at each x is fixed, so everything that moves is a function of the player's x.
namespace brolly::runner {

inline constexpr int kBuildingColourCount = 7;

/// A building or a carriage. It supports the player while the player's x is in [left, right].
struct Roof {
  Length left = 0;
  Length right = 0;
  /// The height at `left`.
  Length top = 0;
  /// The total descent of a crumbling roof while the player crosses it. 0 for a solid roof.
  Length sink_depth = 0;
  int colour_index = 0;
  /// Whether the next segment starts at `right`.
  bool is_segment_end = false;
  District district = District::old_town;
  /// A pitched roof runs straight to a ridge at `left + ridge_offset`, and straight on to `right`. The ridge may be at
  /// either end. Both rises are relative to `top`.
  Length ridge_offset = 0;
  Length ridge_rise = 0;
  Length end_rise = 0;
  /// A carriage moves forward at this percentage of the player's speed. 0 for a building.
  int speed_percent = 0;
  /// The cause of a death in the gap before this roof.
  DeathCause gap_cause = DeathCause::gap;

  [[nodiscard]] bool is_pitched() const { return ridge_rise != 0 || end_rise != 0; }
  [[nodiscard]] bool is_carriage() const { return speed_percent != 0; }
  /// Returns the height of the surface under a player at `x`.
  [[nodiscard]] Length get_top(Length x) const {
    if (sink_depth == 0 && !is_pitched()) {
      return top;
    }
    const Length width = right - left;
    const Length offset = std::clamp<Length>(x - left, 0, width);
    if (offset <= ridge_offset && ridge_offset > 0) {
      return top + ridge_rise * offset / ridge_offset;
    }
    return top + ridge_rise + (end_rise - ridge_rise - sink_depth) * (offset - ridge_offset) / (width - ridge_offset);
  }
  /// Returns where the point of the roof that the player passes at `x` is while the player is at `player_x`. For a
  /// building, that is `x`.
  [[nodiscard]] Length get_current_x(Length x, Length player_x) const {
    return x + (player_x - x) * speed_percent / 100;
  }
  bool operator==(const Roof&) const = default;
};

enum class ObstacleKind : std::uint8_t {
  chimney,
  vane,
  washing,
  skylight,
  crows,
  airship,
  updraught,
  pigeons,
  /// Hangs from a crane.
  crate,
  /// A gantry's arm above a train.
  signal,
  /// While it blows, its box scalds a player whose umbrella is closed, and its steam launches one whose umbrella is
  /// open.
  vent,
};

/// The height of a vent's steam above Obstacle::bottom.
inline constexpr Length kSteamHeight = cm(380);
/// A vent blows from the start of its cycle until this percentage.
inline constexpr int kVentBlowingPercent = 50;

/// A collision box on or above a roof. Updraughts and pigeons are harmless.
struct Obstacle {
  ObstacleKind kind = ObstacleKind::chimney;
  Length left = 0;
  Length right = 0;
  Length bottom = 0;
  Length top = 0;
  /// For a vent: a player x at which a cycle starts, and the distance that the player travels in one cycle.
  Length cycle_start_x = 0;
  Length cycle_length = 1;

  [[nodiscard]] bool is_harmless() const { return kind == ObstacleKind::updraught || kind == ObstacleKind::pigeons; }
  /// Returns a vent's position in its cycle, from 0 to 99.
  [[nodiscard]] int get_cycle_percent(Length player_x) const {
    const Length offset = (player_x - cycle_start_x) % cycle_length;
    return static_cast<int>((offset < 0 ? offset + cycle_length : offset) * 100 / cycle_length);
  }
  [[nodiscard]] bool is_blowing(Length player_x) const { return get_cycle_percent(player_x) < kVentBlowingPercent; }
  bool operator==(const Obstacle&) const = default;
};

/// A level surface that the player passes through from below and from the side.
struct Platform {
  PlatformKind kind = PlatformKind::walkway;
  Length left = 0;
  Length right = 0;
  Length top = 0;
  /// The player has landed on it. A balloon has then popped.
  bool is_used = false;
  bool operator==(const Platform&) const = default;
};

/// A lifting balloon can be grabbed within this distance of the start of its path.
inline constexpr Length kBalloonGrabLength = cm(260);

/// The straight line along which a cable or a lifting balloon carries the player, who hangs kHangHeight below it.
struct HangPath {
  HangKind kind = HangKind::cable;
  Length left = 0;
  Length right = 0;
  Length left_y = 0;
  Length right_y = 0;
  /// The player has grabbed it. A balloon is then in the player's hand, or has popped.
  bool is_used = false;

  [[nodiscard]] Length get_y(Length x) const {
    return left_y + (right_y - left_y) * (std::clamp(x, left, right) - left) / (right - left);
  }
  /// Returns the x at which a balloon waits.
  [[nodiscard]] Length get_balloon_x() const { return left + kBalloonGrabLength / 2; }
  bool operator==(const HangPath&) const = default;
};

struct Coin {
  Length x = 0;
  Length y = 0;
  /// A ruby is off the safe trajectory. It has a higher value, and missing it does not reset the coin streak.
  bool is_ruby = false;
  /// The same holds for a coin on a high route, with a value between the two.
  bool is_bonus = false;
  bool operator==(const Coin&) const = default;
};

struct Pickup {
  PowerUp power_up = PowerUp::magnet;
  Length x = 0;
  Length y = 0;
  bool operator==(const Pickup&) const = default;
};

/// One visit to a district. It lasts until the next zone starts.
struct Zone {
  District district = District::old_town;
  /// The district whose mechanic is mixed in. In the first round it equals `district`.
  District secondary_district = District::old_town;
  /// The left edge of the long level roof that has the district's landmark. 0 for the first zone.
  Length start_x = 0;
  bool operator==(const Zone&) const = default;
};

inline constexpr std::size_t kMaxZoneCount = 64;

/// The part of the course near the player. `roofs` are sorted by x and do not overlap.
struct Course {
  std::vector<Roof> roofs;
  std::vector<Obstacle> obstacles;
  std::vector<Coin> coins;
  std::vector<Platform> platforms;
  std::vector<HangPath> hang_paths;
  std::vector<Pickup> pickups;
  /// The last kMaxZoneCount zones, sorted by x. The last may be ahead of the player.
  std::vector<Zone> zones;
  Pace pace;
  /// Only for a daily or a stage.
  std::optional<Length> finish_x;

  [[nodiscard]] Length get_end_x() const { return roofs.back().right; }
  /// Returns the first roof whose right edge is beyond `x`, or null.
  [[nodiscard]] const Roof* find_roof_ending_after(Length x) const;
  /// Returns the last zone that starts at or before `x`, or else the first. `zones` must not be empty.
  [[nodiscard]] const Zone& get_zone(Length x) const;
  /// Returns the collision data for a move from `from_x` to `to_x`.
  [[nodiscard]] CollisionSample sample_collisions(Length from_x, Length to_x) const;
  /// Returns the sample at `x`, followed by one for each of the next `tick_count` ticks.
  [[nodiscard]] std::vector<CollisionSample> sample_ahead(Length x, int tick_count) const;
  void remove_before(Length x);

  bool operator==(const Course&) const = default;
};

}  // namespace brolly::runner
