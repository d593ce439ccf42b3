#include "games/match3/renderer/animation_timeline.hpp"

#include <algorithm>
#include <utility>

#include "core/tween.hpp"

namespace brolly::match3 {
namespace {

/// A piece can be swapped this long before it comes to rest.
constexpr Duration kSwapLookahead = 450ms;
constexpr Duration kTerrainChangeDuration = 300ms;

}  // namespace

AnimationTimeline::AnimationTimeline(const Board& board)
    : terrain_(board),
      has_burrows_(std::ranges::any_of(board, &CellContent::is_burrow)),
      occupants_(board.get_row_count(), board.get_column_count()),
      ready_times_(board.get_row_count(), board.get_column_count()) {
  for (const Cell cell : board.get_cells()) {
    if (board[cell].piece.kind != PieceKind::hole) {
      create_sprite(cell, board[cell].piece);
    }
  }
}

std::vector<TimedEvent> AnimationTimeline::advance(Duration elapsed) {
  time_ += elapsed;
  const auto due_end = std::ranges::upper_bound(pending_events_, time_, {}, &TimedEvent::time);
  std::vector<TimedEvent> due_events{pending_events_.begin(), due_end};
  pending_events_.erase(pending_events_.begin(), due_end);
  for (const TimedEvent& timed_event : due_events) {
    const Event& event = timed_event.event;
    if (const auto* hit = std::get_if<CellHit>(&event)) {
      terrain_[hit->cell].mud_depth = hit->after.mud_depth;
    } else if (const auto* replaced = std::get_if<BoardReplaced>(&event)) {
      previous_terrain_ = std::exchange(terrain_, replaced->board);
      terrain_change_time_ = timed_event.time;
    } else if (std::holds_alternative<CubMoved>(event) || std::holds_alternative<CubReunited>(event)) {
      apply_event(terrain_, event);
    }
  }
  std::erase_if(sprites_, [&](const Sprite& sprite) { return sprite.despawn_time + kDespawnDuration <= time_; });
  if (!is_running()) {
    // Discards the past keyframes.
    for (Sprite& sprite : sprites_) {
      sprite = {.id = sprite.id,
                .initial_piece = sprite.get_piece(time_),
                .initial_position = sprite.get_position(time_),
                .despawn_time = sprite.despawn_time};
    }
  }
  return due_events;
}

float AnimationTimeline::get_terrain_change_progress() const {
  return compute_progress(time_, terrain_change_time_, kTerrainChangeDuration);
}

std::optional<SpriteId> AnimationTimeline::find_sprite_at(Cell cell) const {
  const auto found = std::ranges::find_if(sprites_, [&](const Sprite& sprite) {
    return sprite.is_spawned(time_) && sprite.get_clip(time_).contains(to_point(cell) + Point{0.5F, 0.5F}) &&
           round_to_cell(sprite.get_position(time_)) == cell;
  });
  return found == sprites_.end() ? std::nullopt : std::optional{found->id};
}

std::optional<Cell> AnimationTimeline::get_visual_cell(SpriteId id) const {
  const auto found = std::ranges::find(sprites_, id, &Sprite::id);
  return found == sprites_.end() || found->despawn_time <= time_
             ? std::nullopt
             : std::optional{round_to_cell(found->get_position(time_))};
}

std::optional<Cell> AnimationTimeline::get_logical_cell(SpriteId id) const {
  for (const Cell cell : occupants_.get_cells()) {
    if (occupants_[cell] == id && ready_times_[cell] <= time_ + kSwapLookahead) {
      return cell;
    }
  }
  return std::nullopt;
}

}  // namespace brolly::match3
