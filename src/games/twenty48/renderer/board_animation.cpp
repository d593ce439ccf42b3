#include "games/twenty48/renderer/board_animation.hpp"

#include "games/twenty48/renderer/board_layout.hpp"
#include "ui/screen.hpp"

namespace brolly::twenty48 {
namespace {

constexpr Duration kUndoDuration = 130ms;
constexpr Duration kRejectedMoveDuration = 110ms;
/// The spawned tile starts to grow shortly before the slide ends.
constexpr Duration kSpawnDelay = 70ms;
constexpr float kMergePulseAmplitude = 0.15F;
/// In cells.
constexpr float kRejectedMoveOffset = 0.04F;

std::vector<TileSprite> make_static_sprites(const Board& board, Point offset = {}, float scale = 1) {
  std::vector<TileSprite> sprites;
  for (const Cell cell : board.get_cells()) {
    if (board[cell] != Tile::none) {
      sprites.push_back({board[cell], to_point(cell) + offset, scale});
    }
  }
  return sprites;
}

}  // namespace

void BoardAnimation::animate_move(const MoveResult& move) {
  move_ = move;
  start_animation(Kind::move, kMoveDuration);
}

void BoardAnimation::animate_undo(const MoveResult& move) {
  move_ = move;
  start_animation(Kind::undo, kUndoDuration);
}

void BoardAnimation::animate_rejected_move(Direction direction) {
  if (!is_running()) {
    move_.direction = direction;
    start_animation(Kind::rejected_move, kRejectedMoveDuration);
  }
}

void BoardAnimation::start_animation(Kind kind, Duration duration) {
  kind_ = kind;
  tween_ = ui::start_tween(duration);
}

std::vector<TileSprite> BoardAnimation::get_sprites(const Board& board, bool has_reduced_motion) const {
  if (!is_running()) {
    return make_static_sprites(board);
  }
  const float progress = tween_.get_progress();
  switch (kind_) {
    case Kind::appearance:
      return make_static_sprites(board, {}, has_reduced_motion ? 1 : 0.6F + 0.4F * ease::out_back(progress));
    case Kind::rejected_move:
      return make_static_sprites(board, get_unit_vector(move_.direction) *
                                            (has_reduced_motion ? 0 : kRejectedMoveOffset * ease::pulse(progress)));
    case Kind::move: return get_move_sprites(board, has_reduced_motion);
    case Kind::undo: break;
  }
  std::vector<TileSprite> sprites{{move_.spawned_tile, to_point(move_.spawn_cell), 1 - ease::out(progress)}};
  append_sliding_sprites(sprites, 1 - ease::out(progress));
  return sprites;
}

void BoardAnimation::append_sliding_sprites(std::vector<TileSprite>& sprites, float progress) const {
  for (const TileMovement& movement : move_.movements) {
    sprites.push_back({movement.tile, lerp(to_point(movement.from), to_point(movement.to), progress)});
  }
}

std::vector<TileSprite> BoardAnimation::get_move_sprites(const Board& board, bool has_reduced_motion) const {
  const Duration elapsed = tween_.get_elapsed();
  const float spawn_scale = ease::out(compute_progress(elapsed, kSpawnDelay, kMoveDuration - kSpawnDelay));
  std::vector<TileSprite> sprites{{move_.spawned_tile, to_point(move_.spawn_cell), spawn_scale}};
  if (elapsed < kSlideDuration) {
    append_sliding_sprites(sprites, ease::out(compute_progress(elapsed, 0ms, kSlideDuration)));
    return sprites;
  }
  const float merge_progress = compute_progress(elapsed, kSlideDuration, kMoveDuration - kSlideDuration);
  const float merge_scale = has_reduced_motion ? 1 : 1 + kMergePulseAmplitude * ease::pulse(merge_progress);
  for (const TileMovement& movement : move_.movements) {
    if (movement.is_merge) {
      sprites.back().scale = merge_scale;  // The preceding movement added the merged tile's sprite.
    } else {
      sprites.push_back({board[movement.to], to_point(movement.to)});
    }
  }
  return sprites;
}

}  // namespace brolly::twenty48
