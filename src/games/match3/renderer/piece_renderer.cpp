#include "games/match3/renderer/piece_renderer.hpp"

#include <array>
#include <format>
#include <utility>

namespace brolly::match3 {
namespace {

std::string get_animal_svg_name(AnimalKind animal, FaceExpression expression) {
  if (animal == AnimalKind::any) {
    return "match3/animals/any";
  }
  constexpr std::array kExpressionNames{"calm", "happy", "squint", "wow"};
  return std::format("match3/animals/{}_{}", get_name(to_goal_kind(animal)),
                     kExpressionNames[std::to_underlying(expression)]);
}

/// These colours contrast with white, even in greyscale.
Colour get_stripe_colour(AnimalKind animal) {
  constexpr std::array kColours{rgb(0xe2591b), rgb(0xc98a00), rgb(0x3b3552), rgb(0x2a78d6),
                                rgb(0x2f9a35), rgb(0xe0468a), rgb(0x7c46d0), rgb(0x6b6178)};
  return kColours.at(std::to_underlying(animal));
}

void draw_animal(render::Canvas& canvas, const Piece& piece, Rect rect, FaceExpression expression,
                 const render::DrawParams& params) {
  if (piece.special == SpecialKind::none) {
    canvas.draw_svg(get_animal_svg_name(piece.animal, expression), rect.scale_by(0.92F), params);
  } else {
    constexpr std::array kSpecialNames{"", "row", "column", "bomb"};
    const char* special_name = kSpecialNames[std::to_underlying(piece.special)];
    canvas.draw_svg(std::format("match3/{}_back", special_name), rect.scale_by(1.04F), params);
    if (piece.special != SpecialKind::bomb && !params.tint) {
      render::DrawParams stripe_params = params;
      stripe_params.tint = get_stripe_colour(piece.animal);
      canvas.draw_svg(std::format("match3/{}_stripes", special_name), rect.scale_by(1.04F), stripe_params);
    }
    canvas.draw_svg(get_animal_svg_name(piece.animal, expression), rect.scale_by(0.74F), params);
    canvas.draw_svg(std::format("match3/{}_front", special_name), rect.scale_by(1.04F), params);
  }
  if (piece.is_caged) {
    canvas.draw_svg("match3/cage", rect, params);
  }
}

}  // namespace

void draw_piece(render::Canvas& canvas, const Piece& piece, Rect rect, FaceExpression expression,
                const render::DrawParams& params) {
  const bool is_happy = expression == FaceExpression::happy;
  switch (piece.kind) {
    case PieceKind::animal: draw_animal(canvas, piece, rect, expression, params); break;
    case PieceKind::rainbow: canvas.draw_svg("match3/rainbow", rect, params); break;
    case PieceKind::egg: canvas.draw_svg("match3/egg", rect.scale_by(0.94F), params); break;
    case PieceKind::crate: canvas.draw_svg(std::format("match3/crate_{}", piece.layer_count), rect, params); break;
    case PieceKind::vine: canvas.draw_svg("match3/vine", rect, params); break;
    case PieceKind::cub: canvas.draw_svg(is_happy ? "match3/cub_happy" : "match3/cub_calm", rect, params); break;
    case PieceKind::mother:
      canvas.draw_svg(is_happy ? "match3/mother_happy" : "match3/mother_calm", rect, params);
      break;
    case PieceKind::empty:
    case PieceKind::hole: break;
  }
}

void draw_piece_on_mud(render::Canvas& canvas, const Piece& piece, int mud_depth, Rect rect, FaceExpression expression,
                       const render::DrawParams& params) {
  if (mud_depth == 0 || !piece.is_fixed() || piece.kind == PieceKind::cub) {
    draw_piece(canvas, piece, rect, expression, params);
    return;
  }
  const Rect piece_rect = rect.scale_by(0.74F);
  if (!params.tint) {
    // Without this outline, a crate and shallow mud would have almost the same colour.
    render::DrawParams outline_params = params;
    outline_params.tint = rgb(0x26213a);
    canvas.draw_svg("match3/tile", rect.scale_by(0.79F), outline_params);
  }
  draw_piece(canvas, piece, piece_rect, expression, params);
  canvas.draw_svg(std::format("match3/mud_splash_{}", mud_depth), rect, params);
}

std::string get_goal_svg_name(GoalKind kind) {
  switch (kind) {
    case GoalKind::striped: return "match3/striped_goal";
    case GoalKind::bomb: return "match3/bomb_goal";
    case GoalKind::mud: return "match3/mud_goal";
    case GoalKind::cub: return "match3/cub_calm";
    case GoalKind::crate: return "match3/crate_1";
    default:
      return is_animal(kind) ? get_animal_svg_name(static_cast<AnimalKind>(kind), FaceExpression::calm)
                             : std::format("match3/{}", get_name(kind));
  }
}

Colour get_effect_colour(AnimalKind animal) {
  constexpr std::array kColours{rgb(0xff8a3c), rgb(0xffdd3c), rgb(0xf1eeff), rgb(0x62b0ff),
                                rgb(0x6bd84e), rgb(0xff8ab8), rgb(0xb27cf7), kWhite};
  return kColours[std::to_underlying(animal)];
}

}  // namespace brolly::match3
