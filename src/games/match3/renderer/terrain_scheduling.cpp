#include <algorithm>
#include <utility>
#include <vector>

#include "games/match3/renderer/animation_timeline.hpp"

// The members of AnimationTimeline for streams, burrows, cubs and changes of layout.
namespace brolly::match3 {
namespace {

constexpr Duration kCubStepDuration = 170ms;
/// The stage's banner is visible for this long before the layout changes.
constexpr Duration kLayoutChangeDelay = 450ms;
/// The new pieces of a layout appear diagonal by diagonal, this far apart.
constexpr Duration kDiagonalInterval = 20ms;

/// Returns the clip rectangle that hides what is beyond the edge of `cell` in the horizontal `direction`.
Rect make_edge_clip(Cell cell, Direction direction) {
  Rect clip = kNoClip;
  const float distance = to_point(cell).x - clip.x;
  if (direction == Direction::left) {
    clip.cut_left(distance);
  } else {
    clip.width = distance + 1;
  }
  return clip;
}

}  // namespace

/// One sprite falls into the entrance while another, at the same speed, falls out of the exit.
Duration AnimationTimeline::schedule_event(const PieceTunnelled& event) {
  const Point below_entrance = to_point(get_neighbour(event.from, Direction::down));
  Sprite& entering_sprite = get_occupant(event.from);
  Sprite::MotionSegment& fall = extend_fall(entering_sprite, to_point(event.from).y, round_to_cell(below_entrance));
  fall.clip.height = below_entrance.y - fall.clip.y;
  const float fall_distance = below_entrance.y - cursor_.fall_start_rows.at(entering_sprite.id);
  const Piece piece = remove_clipped_sprite(event.from, fall.get_end_time());
  return schedule_entry(event.to, piece, event.to.row, to_point(event.to).y - fall_distance);
}

Duration AnimationTimeline::schedule_event(const StreamFlowed& event) {
  const std::vector<Cell> cells = event.list_cells_in_order();
  cursor_.flow_start_time = cursor_.flow_start_time.value_or(cursor_.end_time + kLandingDuration);
  Duration start_time = *cursor_.flow_start_time;
  for (const Cell cell : cells) {
    start_time = std::max(start_time, ready_times_[cell]);
  }
  const auto make_drift = [&](Cell destination, Rect clip) {
    return Sprite::MotionSegment{to_point(destination), start_time, kFlowDuration, Sprite::MotionKind::drift, clip};
  };
  // The piece that wraps around is two sprites: one leaves at the last cell, and one enters at the first.
  get_occupant(cells.back())
      .motion_segments.push_back(
          make_drift(get_neighbour(cells.back(), event.direction), make_edge_clip(cells.back(), event.direction)));
  const Piece wrapped_piece = remove_clipped_sprite(cells.back(), start_time + kFlowDuration);
  for (std::size_t index = cells.size() - 1; index > 0; --index) {
    occupants_[cells[index]] = occupants_[cells[index - 1]];
    get_occupant(cells[index]).motion_segments.push_back(make_drift(cells[index], kNoClip));
  }
  const Direction upstream = event.direction == Direction::left ? Direction::right : Direction::left;
  Sprite& entering_sprite = create_sprite(cells.front(), wrapped_piece);
  entering_sprite.initial_position = to_point(get_neighbour(cells.front(), upstream));
  entering_sprite.motion_segments.push_back(make_drift(cells.front(), make_edge_clip(cells.front(), upstream)));
  for (const Cell cell : cells) {
    reserve_cell(cell, start_time + kFlowDuration);
  }
  return start_time;
}

Duration AnimationTimeline::schedule_event(const CubMoved& event) {
  const Duration start_time = std::max(ready_times_[event.from], ready_times_[event.to]);
  get_occupant(event.from)
      .motion_segments.push_back({to_point(event.to), start_time, kCubStepDuration, Sprite::MotionKind::hop});
  occupants_[event.to] = std::exchange(occupants_[event.from], std::nullopt);
  reserve_cell(event.from, start_time + kCubStepDuration);
  reserve_cell(event.to, start_time + kCubStepDuration);
  return start_time;
}

Duration AnimationTimeline::schedule_event(const CubReunited& event) {
  const Duration start_time = ready_times_[event.cell];
  cursor_.clear_time = start_time + kCubStepDuration;
  cursor_.detonation.reset();
  Sprite& cub = get_occupant(event.cell);
  cub.motion_segments.push_back({to_point(event.mother), start_time, kCubStepDuration, Sprite::MotionKind::hop});
  cub.despawn_time = cursor_.clear_time;
  occupants_[event.cell].reset();
  get_occupant(event.mother).piece_keyframes.push_back({cursor_.clear_time, {PieceKind::mother}});
  end_time_ = std::max(end_time_, cursor_.clear_time + kGrowDuration);
  return reserve_cell(event.cell, cursor_.clear_time);
}

Duration AnimationTimeline::schedule_event(const BoardReplaced& event) {
  const Duration start_time = get_board_ready_time() + kLayoutChangeDelay;
  has_burrows_ = std::ranges::any_of(event.board, &CellContent::is_burrow);
  for (const Cell cell : event.board.get_cells()) {
    const Piece& piece = event.board[cell].piece;
    const Duration spawn_time = start_time + kDespawnDuration + kDiagonalInterval * (cell.row + cell.column);
    if (!occupants_[cell] || get_occupant(cell).get_piece(kDistantFuture) != piece) {
      if (occupants_[cell]) {
        get_occupant(cell).despawn_time = start_time;
        occupants_[cell].reset();
      }
      if (piece.kind != PieceKind::hole) {
        create_sprite(cell, piece).spawn_time = spawn_time;
      }
    }
    reserve_cell(cell, spawn_time + kGrowDuration);
  }
  return start_time;
}

Piece AnimationTimeline::remove_clipped_sprite(Cell cell, Duration time) {
  Sprite& sprite = get_occupant(cell);
  sprite.despawn_time = time;
  end_time_ = std::max(end_time_, time + kDespawnDuration);
  occupants_[cell].reset();
  return sprite.get_piece(kDistantFuture);
}

}  // namespace brolly::match3
