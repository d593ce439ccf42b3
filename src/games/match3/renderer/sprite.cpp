#include "games/match3/renderer/sprite.hpp"

#include <algorithm>

#include "core/tween.hpp"

namespace brolly::match3 {
namespace {

Point interpolate_position(Point from, const Sprite::MotionSegment& segment, float progress) {
  switch (segment.kind) {
    case Sprite::MotionKind::fall: return lerp(from, segment.destination, ease::in(progress));
    case Sprite::MotionKind::drift: return lerp(from, segment.destination, ease::in_out(progress));
    case Sprite::MotionKind::hop:
      return lerp(from, segment.destination, progress) - Point{0, 1.2F * progress * (1 - progress)};
    case Sprite::MotionKind::slide: break;
  }
  return lerp(from, segment.destination, ease::out(progress));
}

}  // namespace

Point Sprite::get_position(Duration time) const {
  Point position = initial_position;
  for (const MotionSegment& segment : motion_segments) {
    position = interpolate_position(position, segment, compute_progress(time, segment.start_time, segment.duration));
  }
  return position;
}

Rect Sprite::get_clip(Duration time) const {
  const auto current = std::ranges::find_if(
      motion_segments, [&](const MotionSegment& segment) { return time < segment.get_end_time(); });
  if (current != motion_segments.end()) {
    return current->clip;
  }
  // A sprite that has left through the edge of its clip stays hidden while it despawns.
  return time >= despawn_time && !motion_segments.empty() ? motion_segments.back().clip : kNoClip;
}

Piece Sprite::get_piece(Duration time) const {
  Piece piece = initial_piece;
  for (const PieceKeyframe& keyframe : piece_keyframes) {
    piece = keyframe.time <= time ? keyframe.piece : piece;
  }
  return piece;
}

Duration Sprite::get_last_landing_time(Duration time) const {
  Duration last_time = kDistantPast;
  for (const MotionSegment& segment : motion_segments) {
    const Duration end_time = segment.get_end_time();
    last_time = segment.kind == MotionKind::fall && end_time <= time ? end_time : last_time;
  }
  return last_time;
}

Duration Sprite::get_last_keyframe_time(Duration time) const {
  Duration last_time = kDistantPast;
  for (const PieceKeyframe& keyframe : piece_keyframes) {
    last_time = keyframe.time <= time ? keyframe.time : last_time;
  }
  return last_time;
}

}  // namespace brolly::match3
