#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace brolly::runner {

/// A length in micrometres, so that the physics uses only integers. A speed is a Length per tick.
using Length = std::int64_t;

inline constexpr int kTicksPerSecond = 120;

constexpr Length cm(std::int64_t centimetres) { return centimetres * 10'000; }
constexpr Length metres(std::int64_t count) { return cm(count * 100); }
constexpr Length cm_per_second(std::int64_t speed) { return cm(speed) / kTicksPerSecond; }
constexpr Length cm_per_second_squared(std::int64_t rate) { return cm_per_second(rate) / kTicksPerSecond; }

/// Rounds up to whole ticks.
constexpr int ms_to_ticks(int milliseconds) { return (milliseconds * kTicksPerSecond + 999) / 1000; }

enum class Mode : std::uint8_t { endless, zen, daily, stages };
inline constexpr auto kModeNames = std::to_array<std::string_view>({"endless", "zen", "daily", "stages"});

inline constexpr Length kStartSpeed = cm_per_second(650);
inline constexpr Length kMaxSpeed = kStartSpeed * 22 / 10;
inline constexpr Length kZenMaxSpeed = kStartSpeed * 13 / 10;
/// Every run but a beginner's starts at this speed.
inline constexpr Length kCruiseSpeed = kStartSpeed * 29 / 20;
/// Reached after 23 s from kStartSpeed.
inline constexpr Length kCruiseSpeedDistance = metres(180);
/// Reached after 127 s from kCruiseSpeed.
inline constexpr Length kMaxSpeedDistance = metres(1667);
/// Reached after 167 s.
inline constexpr Length kDailyFinishX = metres(2100);

/// The camera always shows at least this much of the course ahead, and the bot's search is limited to it.
inline constexpr int kLookaheadTicks = ms_to_ticks(1200);

/// Maps a course's x to its speed and difficulty.
struct Pace {
  /// The distance along the speed curve at x = 0.
  Length head_start = 0;
  /// Limits the speed to kZenMaxSpeed.
  bool is_gentle = false;
  bool operator==(const Pace&) const = default;
};

/// Speed depends only on `x`, so input changes the player's height at a position, but never the time of arrival.
constexpr Length get_speed(Length x, Pace pace) {
  const auto get_gain = [distance = x + pace.head_start](Length speed, Length from, Length to) {
    return speed * (std::clamp(distance, from, to) - from) / (to - from);
  };
  const Length speed = kStartSpeed + get_gain(kCruiseSpeed - kStartSpeed, 0, kCruiseSpeedDistance) +
                       get_gain(kMaxSpeed - kCruiseSpeed, kCruiseSpeedDistance, kMaxSpeedDistance);
  return pace.is_gentle ? std::min(speed, kZenMaxSpeed) : speed;
}

}  // namespace brolly::runner
