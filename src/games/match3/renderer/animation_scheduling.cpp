#include <algorithm>
#include <cmath>
#include <utility>

#include "games/match3/renderer/animation_timeline.hpp"

// The members of AnimationTimeline that turn events into sprite keyframes.
namespace brolly::match3 {
namespace {

/// Matches in later cascade steps flash for longer, because the player does not expect them.
constexpr Duration kFirstFlashDuration = 90ms;
constexpr Duration kLaterFlashDuration = 170ms;
constexpr Duration kGravityDelay = 40ms;
constexpr Duration kOneCellFallDuration = 115ms;
constexpr Duration kRainbowRayInterval = 22ms;
constexpr Duration kTriggerInterval = 110ms;
constexpr Duration kSpareMoveInterval = 70ms;
constexpr Duration kShufflePhaseDuration = 320ms;
constexpr Duration kFinaleDelay = 800ms;

Duration scale_duration(Duration duration, float factor) {
  return std::chrono::duration_cast<Duration>(duration * factor);
}

}  // namespace

void AnimationTimeline::schedule_events(const Events& events) {
  cursor_ = {.end_time = time_};
  for (const Event& event : events) {
    const Duration time = std::visit([this](const auto& alternative) { return schedule_event(alternative); }, event);
    pending_events_.push_back({time, event, cursor_.step_number, cursor_.detonation});
    end_time_ = std::max({end_time_, time + 1us, cursor_.end_time + kLandingDuration});
  }
  std::ranges::stable_sort(pending_events_, {}, &TimedEvent::time);
}

void AnimationTimeline::schedule_swap_back(Swap swap) {
  cursor_ = {.end_time = time_};
  schedule_event(PiecesSwapped{swap});
  schedule_event(PiecesSwapped{swap});
  end_time_ = std::max(end_time_, cursor_.end_time);
}

void AnimationTimeline::schedule_bump(SpriteId id, Direction direction) {
  if (const auto cell = get_logical_cell(id); cell && ready_times_[*cell] <= time_) {
    const Point destination = lerp(to_point(*cell), to_point(get_neighbour(*cell, direction)), 0.18F);
    get_occupant(*cell).motion_segments.push_back({destination, time_, kSwapDuration / 2});
    schedule_slide(*cell, *cell, time_ + kSwapDuration / 2, kSwapDuration);
    end_time_ = std::max(end_time_, ready_times_[*cell]);
  }
}

Duration AnimationTimeline::schedule_event(const PiecesSwapped& event) {
  const auto [from, to] = event.swap;
  const Duration start_time = std::max({time_, ready_times_[from], ready_times_[to]});
  schedule_slide(from, to, start_time, kSwapDuration);
  schedule_slide(to, from, start_time, kSwapDuration);
  std::swap(occupants_[from], occupants_[to]);
  return start_time;
}

Duration AnimationTimeline::schedule_event(const CascadeStepStarted& event) {
  cursor_ = {.end_time = cursor_.end_time, .step_number = event.step_number, .step_start_time = cursor_.end_time};
  return cursor_.step_start_time;
}

Duration AnimationTimeline::schedule_event(const MatchFound& event) {
  const std::vector<Cell> cells = event.cells.to_vector();
  Duration start_time = cursor_.step_start_time;
  for (const Cell cell : cells) {
    start_time = std::max(start_time, ready_times_[cell]);
  }
  for (const Cell cell : cells) {
    if (occupants_[cell]) {
      get_occupant(cell).flash_time = start_time;
    }
  }
  cursor_.clear_time = start_time + (cursor_.step_number == 1 ? kFirstFlashDuration : kLaterFlashDuration);
  cursor_.detonation.reset();
  cursor_.merge_cell = cells.size() > 3 ? std::optional{event.centre} : std::nullopt;
  return start_time;
}

Duration AnimationTimeline::schedule_event(const SpecialDetonated& event) {
  cursor_.clear_time = std::max(cursor_.step_start_time, ready_times_[event.cell]);
  cursor_.detonation = event;
  cursor_.merge_cell.reset();
  cursor_.rainbow_ray_count = 0;
  // Delays gravity, so that the blast is visible before pieces fall into it.
  cursor_.end_time = std::max(cursor_.end_time, cursor_.clear_time + kGrowDuration);
  return cursor_.clear_time;
}

Duration AnimationTimeline::schedule_event(const SpecialTriggered& event) {
  cursor_.clear_time =
      std::max(ready_times_[event.cell],
               cursor_.last_trigger_time ? *cursor_.last_trigger_time + kTriggerInterval : cursor_.end_time);
  cursor_.last_trigger_time = cursor_.clear_time;
  cursor_.detonation.reset();
  return cursor_.clear_time;
}

Duration AnimationTimeline::schedule_event(const PieceNetted& event) {
  const Duration start_time = std::max(cursor_.step_start_time, ready_times_[event.cell]);
  cursor_.clear_time = start_time + kNetSweepDuration;
  return start_time;
}

Duration AnimationTimeline::schedule_event(const PieceUpgraded& event) {
  const Duration time = compute_impact_time(event.cell);
  get_occupant(event.cell).piece_keyframes.push_back({time, event.piece});
  return reserve_cell(event.cell, time);
}

Duration AnimationTimeline::schedule_event(const CellHit& event) {
  // Indirect hits are the last events of a step, but animate with its first match.
  const Duration time = event.is_direct
                            ? compute_impact_time(event.cell)
                            : std::max(cursor_.step_start_time + kLaterFlashDuration, ready_times_[event.cell]);
  Sprite& sprite = get_occupant(event.cell);
  if (event.after.piece.kind != PieceKind::empty) {
    sprite.piece_keyframes.push_back({time, event.after.piece});
    sprite.flash_time = kDistantFuture;
    end_time_ = std::max(end_time_, time + kGrowDuration);
  } else {
    sprite.despawn_time = time;
    if (cursor_.merge_cell && event.is_direct) {
      sprite.motion_segments.push_back({to_point(*cursor_.merge_cell), time, kDespawnDuration});
    }
    occupants_[event.cell].reset();
  }
  return reserve_cell(event.cell, time);
}

Duration AnimationTimeline::schedule_event(const SpecialCreated& event) {
  const Duration time = ready_times_[event.cell];
  create_sprite(event.cell, event.piece).spawn_time = time;
  reserve_cell(event.cell, time + kDespawnDuration);
  return time;
}

Duration AnimationTimeline::schedule_event(const PointsScored& /*event*/) {
  const bool has_wind_up = cursor_.detonation && cursor_.detonation->pattern == BlastPattern::whole_board;
  return std::max(cursor_.clear_time + (has_wind_up ? kWindUpDuration : 0ms), time_);
}

Duration AnimationTimeline::schedule_event(const PieceFell& event) {
  const Duration landing_time = extend_fall(get_occupant(event.from), to_point(event.from).y, event.to).get_end_time();
  occupants_[event.to] = std::exchange(occupants_[event.from], std::nullopt);
  return reserve_cell(event.to, landing_time);
}

Duration AnimationTimeline::schedule_event(const PieceSpawned& event) {
  return schedule_entry(event.cell, event.piece, event.spawn_row,
                        static_cast<float>(event.spawn_row - 1 - event.spawn_index));
}

Duration AnimationTimeline::schedule_event(const EggCollected& event) {
  cursor_.clear_time = std::max(ready_times_[event.cell], cursor_.step_start_time) + kLandingDuration;
  get_occupant(event.cell).despawn_time = cursor_.clear_time;
  occupants_[event.cell].reset();
  cursor_.gravity_start_time.reset();
  cursor_.falling_column.reset();
  cursor_.fall_start_rows.clear();
  return reserve_cell(event.cell, cursor_.clear_time);
}

Duration AnimationTimeline::schedule_event(const VineSpread& event) {
  const Duration time = std::max(cursor_.end_time, ready_times_[event.to]);
  get_occupant(event.to).despawn_time = time;
  Sprite& vine = create_sprite(event.to, {PieceKind::vine});
  vine.spawn_time = time;
  vine.initial_position = to_point(event.from);
  schedule_slide(event.to, event.to, time, kGrowDuration);
  return time;
}

Duration AnimationTimeline::schedule_event(const BoardShuffled& event) {
  const Duration start_time = get_board_ready_time() + kShufflePhaseDuration;
  const Point centre = to_point({ready_times_.get_row_count() - 1, ready_times_.get_column_count() - 1}) * 0.5F;
  for (const Cell cell :
       find_cells(event.board, [](const Piece& piece) { return piece.is_movable() && piece.kind != PieceKind::egg; })) {
    Sprite& old_sprite = get_occupant(cell);
    old_sprite.motion_segments.push_back({centre, start_time, kShufflePhaseDuration});
    old_sprite.despawn_time = start_time + kShufflePhaseDuration - kDespawnDuration;
    Sprite& new_sprite = create_sprite(cell, event.board[cell].piece);
    new_sprite.initial_position = centre;
    new_sprite.spawn_time = start_time + kShufflePhaseDuration;
    schedule_slide(cell, cell, new_sprite.spawn_time, kShufflePhaseDuration);
  }
  return start_time;
}

Duration AnimationTimeline::schedule_event(const Notification& event) {
  cursor_.detonation.reset();
  if (event.kind == NotificationKind::finale_started) {
    const Duration start_time = get_board_ready_time();
    cursor_.clear_time = cursor_.end_time = start_time + kFinaleDelay;
    return start_time;
  }
  if (event.kind == NotificationKind::spare_move_converted) {
    cursor_.end_time = cursor_.clear_time += kSpareMoveInterval;
  }
  if (event.kind == NotificationKind::turn_passed) {
    // An earlier move of the same player may still be collecting animals.
    return get_board_ready_time();
  }
  return event.kind == NotificationKind::fever_started ? time_ : cursor_.end_time;
}

Sprite& AnimationTimeline::get_occupant(Cell cell) {
  return *std::ranges::find(sprites_, occupants_[cell].value(), &Sprite::id);
}

Sprite& AnimationTimeline::create_sprite(Cell cell, const Piece& piece) {
  occupants_[cell] = SpriteId{next_sprite_id_++};
  return sprites_.emplace_back(
      Sprite{.id = *occupants_[cell], .initial_piece = piece, .initial_position = to_point(cell)});
}

void AnimationTimeline::schedule_slide(Cell from, Cell to, Duration start_time, Duration duration) {
  get_occupant(from).motion_segments.push_back({to_point(to), start_time, duration});
  reserve_cell(to, start_time + duration);
}

/// A column's pieces share a start time and an acceleration, so they never overlap. Burrows join columns, which then
/// all share one start time.
Sprite::MotionSegment& AnimationTimeline::extend_fall(Sprite& sprite, float from_row, Cell to) {
  if (!cursor_.gravity_start_time) {
    cursor_.gravity_start_time = (has_burrows_ ? get_board_ready_time() : cursor_.end_time) + kGravityDelay;
  }
  if (std::exchange(cursor_.falling_column, to.column) != to.column) {
    cursor_.column_start_time = *cursor_.gravity_start_time;
    for (int row = 0; row <= to.row && !has_burrows_; ++row) {
      cursor_.column_start_time = std::max(cursor_.column_start_time, ready_times_[{row, to.column}]);
    }
  }
  const auto [start_row_entry, is_new_fall] = cursor_.fall_start_rows.try_emplace(sprite.id, from_row);
  if (is_new_fall) {
    sprite.motion_segments.push_back({.start_time = cursor_.column_start_time, .kind = Sprite::MotionKind::fall});
  }
  Sprite::MotionSegment& fall = sprite.motion_segments.back();
  fall.destination = to_point(to);
  fall.duration = scale_duration(kOneCellFallDuration, std::sqrt(fall.destination.y - start_row_entry->second));
  return fall;
}

Duration AnimationTimeline::schedule_entry(Cell cell, const Piece& piece, int first_visible_row, float from_row) {
  Sprite& sprite = create_sprite(cell, piece);
  sprite.initial_position.y = from_row;
  Sprite::MotionSegment& fall = extend_fall(sprite, from_row, cell);
  fall.clip.cut_top(static_cast<float>(first_visible_row) - fall.clip.y);
  return reserve_cell(cell, fall.get_end_time());
}

/// Returns when the current match or blast reaches `cell`.
Duration AnimationTimeline::compute_impact_time(Cell cell) {
  Duration delay{};
  if (const auto& detonation = cursor_.detonation) {
    const float distance = (to_point(cell) - to_point(detonation->cell)).get_length();
    switch (detonation->pattern) {
      case BlastPattern::rainbow:
        delay = cell == detonation->cell ? kRainbowDuration : kRainbowRayInterval * ++cursor_.rainbow_ray_count;
        break;
      case BlastPattern::bomb:
      case BlastPattern::big_bomb: delay = scale_duration(kShockWaveTimePerCell, distance); break;
      case BlastPattern::whole_board: {
        // The two rainbows despawn at once, because draw_blast draws them during the wind-up.
        const bool is_in_pair = distance <= 1 && get_occupant(cell).initial_piece.kind == PieceKind::rainbow;
        delay = is_in_pair ? Duration{} : kWindUpDuration + scale_duration(kShockWaveTimePerCell, distance);
        break;
      }
      default: delay = scale_duration(kBeamTimePerCell, distance);
    }
  }
  return std::max(cursor_.clear_time + delay, ready_times_[cell]);
}

Duration AnimationTimeline::reserve_cell(Cell cell, Duration ready_time) {
  cursor_.end_time = std::max(cursor_.end_time, ready_time);
  return ready_times_[cell] = ready_time;
}

Duration AnimationTimeline::get_board_ready_time() const {
  return std::max(cursor_.end_time, std::ranges::max(ready_times_));
}

}  // namespace brolly::match3
