#include "games/match3/renderer/board_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/tween.hpp"
#include "games/match3/renderer/board_background.hpp"
#include "games/match3/renderer/terrain_renderer.hpp"
#include "games/match3/rules/lanes.hpp"
#include "ui/theme.hpp"

namespace brolly::match3 {
namespace {

using render::Canvas;
using render::DrawParams;

/// A Sprite sampled at one time.
struct SpriteFrame {
  Point position;
  Piece piece;
  FaceExpression expression = FaceExpression::calm;
  float scale = 1;
  float squash = 0;
  float opacity = 1;
  float flash_opacity = 0;
};

SpriteFrame sample_sprite(const Sprite& sprite, Duration time, const BoardRenderState& render_state) {
  SpriteFrame frame{sprite.get_position(time), sprite.get_piece(time), render_state.expression};
  if (const float progress = compute_progress(time, sprite.get_last_landing_time(time), kLandingDuration);
      progress < 1) {
    frame.squash = 0.16F * ease::pulse(progress);
    frame.expression = FaceExpression::squinting;
  }
  if (const float progress = compute_progress(time, sprite.spawn_time, kGrowDuration); progress < 1) {
    frame.scale = ease::out_back(progress);
  }
  if (const float progress = compute_progress(time, sprite.get_last_keyframe_time(time), kGrowDuration); progress < 1) {
    frame.scale = 1 + 0.2F * ease::pulse(progress);
    frame.flash_opacity = frame.piece.kind == PieceKind::mother ? 0 : 1 - progress;
    frame.expression = FaceExpression::happy;
  }
  if (sprite.id == render_state.selected_sprite) {
    frame.scale = 1 + 0.16F * ease::out_back(render_state.selection_progress);
    // The first frame keeps the current face, so that it never waits for the new one to be rasterised.
    frame.expression = render_state.selection_progress < 0.25F ? frame.expression : FaceExpression::happy;
  }
  if (time >= sprite.flash_time) {
    const float progress = compute_progress(time, sprite.flash_time, sprite.despawn_time - sprite.flash_time);
    frame.scale = 1 + 0.18F * progress;
    frame.flash_opacity = 0.75F * ease::pulse(progress);
    frame.expression = FaceExpression::happy;
  }
  if (time >= sprite.despawn_time) {
    const float progress = compute_progress(time, sprite.despawn_time, kDespawnDuration);
    frame.scale = 1.18F * (1 - ease::in(progress));
    frame.opacity = 1 - ease::in(progress);
  }
  return frame;
}

Point get_hint_offset(Point position, const BoardRenderState& render_state) {
  if (!render_state.hint || render_state.hint_progress >= 1) {
    return {};
  }
  const Point from = to_point(render_state.hint->from);
  const Point to = to_point(render_state.hint->to);
  const float distance = 0.14F * std::abs(ease::pulse(3 * render_state.hint_progress));
  return position == from || position == to ? (from + to - position * 2) * distance : Point{};
}

void draw_sprite(Canvas& canvas, const BoardLayout& layout, const Sprite& sprite, const AnimationTimeline& timeline,
                 const BoardRenderState& render_state) {
  const Duration time = timeline.get_time();
  SpriteFrame frame = sample_sprite(sprite, time, render_state);
  if (time < sprite.spawn_time) {
    return;
  }
  if (render_state.has_reduced_motion) {
    frame.scale = std::min(frame.scale, 1.0F);
    frame.squash = frame.flash_opacity = 0;
  } else {
    frame.position = frame.position + get_hint_offset(frame.position, render_state) + Point{0, frame.squash * 0.45F};
  }
  const auto clip_scope = canvas.push_clip(layout.to_canvas_rect(sprite.get_clip(time)));
  const Board& terrain = timeline.get_terrain();
  const Cell cell = round_to_cell(frame.position);
  const int mud_depth = terrain.contains(cell) ? terrain[cell].mud_depth : 0;
  if (frame.piece.kind == PieceKind::mother && count_goal_items(terrain, GoalKind::cub) == 0) {
    frame.expression = FaceExpression::happy;
  }
  const Rect rect = layout.get_cell_rect(frame.position);
  DrawParams params{.opacity = frame.opacity, .scale = Point{1 + frame.squash, 1 - frame.squash} * frame.scale};
  draw_piece_on_mud(canvas, frame.piece, mud_depth, rect, frame.expression, params);
  if (frame.flash_opacity > 0) {
    params.opacity *= frame.flash_opacity;
    params.tint = kWhite;
    draw_piece_on_mud(canvas, frame.piece, mud_depth, rect, frame.expression, params);
  }
}

void draw_arrow(Canvas& canvas, const BoardLayout& layout, Point position, Direction direction) {
  constexpr std::array<float, 4> kDegreesByDirection{90, 270, 180, 0};
  canvas.draw_svg("match3/arrow", layout.get_cell_rect(position, 0.36F),
                  {.degrees = kDegreesByDirection[std::to_underlying(direction)]});
}

}  // namespace

void draw_sprites(Canvas& canvas, const BoardLayout& layout, const AnimationTimeline& timeline,
                  const BoardRenderState& render_state) {
  for (const bool is_top_layer : {false, true}) {
    for (const Sprite& sprite : timeline.get_sprites()) {
      if (is_top_layer ==
          (sprite.id == render_state.selected_sprite || sprite.get_piece(timeline.get_time()).is_fixed())) {
        draw_sprite(canvas, layout, sprite, timeline, render_state);
      }
    }
  }
}

void draw_animal_highlights(Canvas& canvas, const BoardLayout& layout, const AnimationTimeline& timeline,
                            std::span<const AnimalKind> animals, Colour colour) {
  const Duration time = timeline.get_time();
  for (const Sprite& sprite : timeline.get_sprites()) {
    if (sprite.is_spawned(time) && std::ranges::contains(animals, sprite.get_piece(time).animal)) {
      const auto clip_scope = canvas.push_clip(layout.to_canvas_rect(sprite.get_clip(time)));
      canvas.draw_svg("match3/tile", layout.get_cell_rect(sprite.get_position(time)), {.tint = colour});
    }
  }
}

void draw_egg_exits(Canvas& canvas, const BoardLayout& layout, const Board& terrain) {
  for (const Cell cell : terrain.get_cells()) {
    if (is_lane_end(terrain, cell)) {
      draw_arrow(canvas, layout, to_point(cell) + Point{0, 0.6F}, Direction::down);
    }
  }
}

void draw_hint(Canvas& canvas, const BoardLayout& layout, Swap swap) {
  const Rect rect = layout.get_range_rect(std::min(swap.from, swap.to), std::max(swap.from, swap.to));
  canvas.stroke_rounded_rect(rect, layout.cell_size * 0.2F, layout.cell_size * 0.085F, ui::kNavy);
  canvas.stroke_rounded_rect(rect, layout.cell_size * 0.2F, layout.cell_size * 0.06F, kWhite);
  canvas.draw_svg("match3/swap",
                  Rect::from_centre(rect.get_centre(), layout.cell_size * 0.46F, layout.cell_size * 0.46F),
                  {.degrees = swap.from.row == swap.to.row ? 0.0F : 90.0F});
}

void draw_cursor(Canvas& canvas, const BoardLayout& layout, Point position, bool has_arrows) {
  const Rect rect = layout.get_cell_rect(position, 1.04F);
  canvas.stroke_rounded_rect(rect, layout.cell_size * 0.2F, layout.cell_size * 0.09F, ui::kNavy);
  canvas.stroke_rounded_rect(rect, layout.cell_size * 0.2F, layout.cell_size * 0.065F, ui::kGold);
  if (has_arrows) {
    for (const Direction direction : kDirections) {
      draw_arrow(canvas, layout, position + to_point(get_neighbour({}, direction)) * 0.6F, direction);
    }
  }
}

BoardLayout draw_static_board(Canvas& canvas, Rect available_area, const Board& board, const WorldTheme& theme) {
  const BoardLayout layout = compute_board_layout(canvas, available_area, board);
  draw_board_background(canvas, layout, board, theme.board_colour, theme.border_colour);
  for (const Cell cell : board.get_cells()) {
    draw_piece_on_mud(canvas, board[cell].piece, board[cell].mud_depth, layout.get_cell_rect(cell));
  }
  draw_terrain_markers(canvas, layout, board);
  return layout;
}

}  // namespace brolly::match3
