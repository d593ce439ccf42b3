#pragma once

#include <cstdint>
#include <string>

#include "games/match3/rules/goals.hpp"
#include "render/canvas.hpp"

namespace brolly::match3 {

enum class FaceExpression : std::uint8_t { calm, happy, squinting, surprised };

/// `rect` is the whole cell.
void draw_piece(render::Canvas& canvas, const Piece& piece, Rect rect, FaceExpression expression = FaceExpression::calm,
                const render::DrawParams& params = {});

/// Like draw_piece, but keeps the mud below a fixed piece visible and shows its depth.
void draw_piece_on_mud(render::Canvas& canvas, const Piece& piece, int mud_depth, Rect rect,
                       FaceExpression expression = FaceExpression::calm, const render::DrawParams& params = {});

/// Returns the name of the goal's icon, for Canvas::draw_svg.
[[nodiscard]] std::string get_goal_svg_name(GoalKind kind);
/// Returns the colour of the particles and beams of `animal`.
[[nodiscard]] Colour get_effect_colour(AnimalKind animal);

}  // namespace brolly::match3
