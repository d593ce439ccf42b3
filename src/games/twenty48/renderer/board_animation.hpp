#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "core/tween.hpp"
#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {

/// A tile in one frame.
struct TileSprite {
  Tile tile{};
  /// In cells.
  Point position;
  float scale = 1;
  bool operator==(const TileSprite&) const = default;
};

/// Animates the latest change of a board. A new animation replaces the current one, so it never lags behind input.
class BoardAnimation {
 public:
  static constexpr Duration kSlideDuration = 100ms;
  static constexpr Duration kMoveDuration = 190ms;

  /// Scales all tiles up to full size.
  void animate_appearance() { start_animation(Kind::appearance, kMoveDuration); }
  void animate_move(const MoveResult& move);
  void animate_undo(const MoveResult& move);
  /// Shifts all tiles slightly in `direction` and back, unless another animation is running.
  void animate_rejected_move(Direction direction);

  void advance(Duration elapsed) { tween_.advance(elapsed); }
  [[nodiscard]] bool is_running() const { return tween_.is_running(); }

  /// Returns the sprites in drawing order. `board` is the board after the change.
  [[nodiscard]] std::vector<TileSprite> get_sprites(const Board& board, bool has_reduced_motion) const;

 private:
  enum class Kind : std::uint8_t { appearance, move, undo, rejected_move };

  void start_animation(Kind kind, Duration duration);
  void append_sliding_sprites(std::vector<TileSprite>& sprites, float progress) const;
  [[nodiscard]] std::vector<TileSprite> get_move_sprites(const Board& board, bool has_reduced_motion) const;

  Kind kind_ = Kind::appearance;
  MoveResult move_;
  Tween tween_;
};

}  // namespace brolly::twenty48
