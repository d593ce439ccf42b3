#pragma once

#include <optional>
#include <span>

#include "games/match3/renderer/animation_timeline.hpp"
#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "games/match3/renderer/world_theme.hpp"

namespace brolly::match3 {

/// What affects the sprites in addition to their keyframes.
struct BoardRenderState {
  FaceExpression expression = FaceExpression::calm;
  std::optional<SpriteId> selected_sprite;
  /// From 0 to 1 as the selected sprite grows.
  float selection_progress = 1;
  std::optional<Swap> hint;
  /// From 0 to 1 while the two hinted sprites move toward each other.
  float hint_progress = 1;
  bool has_reduced_motion = false;
};

void draw_sprites(render::Canvas& canvas, const BoardLayout& layout, const AnimationTimeline& timeline,
                  const BoardRenderState& render_state);
/// Draws a tile of `colour` below each sprite of one of `animals`.
void draw_animal_highlights(render::Canvas& canvas, const BoardLayout& layout, const AnimationTimeline& timeline,
                            std::span<const AnimalKind> animals, Colour colour);
/// Draws an arrow below each cell in which eggs are collected.
void draw_egg_exits(render::Canvas& canvas, const BoardLayout& layout, const Board& terrain);
void draw_hint(render::Canvas& canvas, const BoardLayout& layout, Swap swap);
/// `position` is in cells.
void draw_cursor(render::Canvas& canvas, const BoardLayout& layout, Point position, bool has_arrows);

/// Draws `board` without animation, for illustrations. Returns its layout.
BoardLayout draw_static_board(render::Canvas& canvas, Rect available_area, const Board& board, const WorldTheme& theme);

}  // namespace brolly::match3
