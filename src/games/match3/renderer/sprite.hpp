#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "core/time.hpp"
#include "games/match3/rules/board.hpp"

namespace brolly::match3 {

inline constexpr Duration kDistantFuture = Duration::max() / 2;
inline constexpr Duration kDistantPast = -1h;
inline constexpr Duration kDespawnDuration = 150ms;
inline constexpr Duration kLandingDuration = 100ms;
inline constexpr Duration kGrowDuration = 240ms;

/// `position` is in cells.
[[nodiscard]] inline Cell round_to_cell(Point position) {
  return {static_cast<int>(std::lround(position.y)), static_cast<int>(std::lround(position.x))};
}

/// A clip rectangle, in cells from the board's top left corner, that hides nothing.
inline constexpr Rect kNoClip{-20, -20, 50, 50};

enum class SpriteId : int {};

/// The keyframes of one piece. Its appearance is a pure function of the time. Positions are in cells.
struct Sprite {
  enum class MotionKind : std::uint8_t { slide, fall, drift, hop };
  struct MotionSegment {
    Point destination;
    Duration start_time{};
    Duration duration{};
    MotionKind kind = MotionKind::slide;
    /// The sprite is only visible inside it, while it waits for this segment and during it.
    Rect clip = kNoClip;

    [[nodiscard]] Duration get_end_time() const { return start_time + duration; }
  };
  struct PieceKeyframe {
    Duration time{};
    Piece piece;
  };

  SpriteId id{};
  Piece initial_piece;
  Point initial_position;
  /// When it starts to grow from size 0.
  Duration spawn_time = kDistantPast;
  Duration flash_time = kDistantFuture;
  Duration despawn_time = kDistantFuture;
  /// Both are in chronological order.
  std::vector<MotionSegment> motion_segments;
  std::vector<PieceKeyframe> piece_keyframes;

  [[nodiscard]] bool is_spawned(Duration time) const { return spawn_time <= time && time < despawn_time; }
  [[nodiscard]] Point get_position(Duration time) const;
  [[nodiscard]] Rect get_clip(Duration time) const;
  [[nodiscard]] Piece get_piece(Duration time) const;
  /// These return kDistantPast if there was no fall or keyframe up to `time`.
  [[nodiscard]] Duration get_last_landing_time(Duration time) const;
  [[nodiscard]] Duration get_last_keyframe_time(Duration time) const;
};

}  // namespace brolly::match3
