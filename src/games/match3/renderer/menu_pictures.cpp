#include "games/match3/renderer/menu_pictures.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "games/match3/renderer/background.hpp"
#include "games/match3/renderer/board_renderer.hpp"
#include "games/match3/renderer/versus_renderer.hpp"
#include "games/match3/rules/notation.hpp"
#include "ui/picture_frame.hpp"

namespace brolly::match3 {
namespace {

/// The worlds behind the pictures, by their index.
enum class PictureWorld : std::uint8_t { meadow, pond, savannah, aviary, snowfield, jungle, river, warren, nursery };

ui::PictureFrame begin_picture(ui::DrawContext& context, Rect rect, PictureWorld world) {
  draw_scenery(context, rect, std::to_underlying(world));
  return ui::PictureFrame{rect};
}

void draw_picture_board(ui::DrawContext& context, Rect rect, PictureWorld world, std::string_view board_text) {
  draw_static_board(context.canvas, rect, parse_board_unchecked(board_text),
                    get_world_theme(std::to_underlying(world)));
}

void draw_happy_animal(ui::DrawContext& context, Rect rect, AnimalKind animal, float degrees = 0) {
  draw_piece(context.canvas, make_animal(animal), rect, FaceExpression::happy, {.degrees = degrees});
}

}  // namespace

void draw_endless_picture(ui::DrawContext& context, Rect rect) {
  const ui::PictureFrame frame = begin_picture(context, rect, PictureWorld::meadow);
  draw_picture_board(context, frame.get_square(0, 0, 0.82F), PictureWorld::meadow, "a b c/e @ d/f a b");
}

void draw_classic_picture(ui::DrawContext& context, Rect rect) {
  const ui::PictureFrame frame = begin_picture(context, rect, PictureWorld::river);
  draw_picture_board(context, frame.get_square(0, 0, 0.82F), PictureWorld::river, "c a b/a d- a/e f* c");
}

void draw_relaxed_picture(ui::DrawContext& context, Rect rect) {
  const ui::PictureFrame frame = begin_picture(context, rect, PictureWorld::pond);
  context.canvas.draw_svg("match3/zoo/scenery/lily", frame.get_square(0, 0.27F, 0.76F));
  draw_happy_animal(context, frame.get_square(0, 0.04F, 0.56F), AnimalKind::frog);
  context.canvas.draw_svg("match3/heart", frame.get_square(0.24F, -0.28F, 0.17F), {.degrees = 14});
  context.canvas.draw_svg("match3/heart", frame.get_square(-0.2F, -0.33F, 0.11F), {.degrees = -14});
}

void draw_blitz_picture(ui::DrawContext& context, Rect rect) {
  const ui::PictureFrame frame = begin_picture(context, rect, PictureWorld::savannah);
  context.canvas.draw_svg("match3/flame", frame.get_square(0, -0.08F, 0.9F));
  context.canvas.draw_svg("stopwatch", frame.get_square(0, 0.06F, 0.58F));
  draw_piece(context.canvas, make_animal(AnimalKind::fox), frame.get_square(-0.3F, 0.28F, 0.36F),
             FaceExpression::surprised, {.degrees = -12});
  draw_piece(context.canvas, make_animal(AnimalKind::elephant), frame.get_square(0.3F, 0.28F, 0.36F),
             FaceExpression::surprised, {.degrees = 12});
}

void draw_levels_picture(ui::DrawContext& context, Rect rect) {
  constexpr std::array kNodePositions{Point{-0.3F, 0.3F}, Point{0, 0.2F}, Point{0.28F, 0.04F}};
  const ui::PictureFrame frame = begin_picture(context, rect, PictureWorld::jungle);
  ui::Canvas& canvas = context.canvas;
  const auto get_node_rect = [&](int index) {
    return frame.get_square(kNodePositions.at(index).x, kNodePositions.at(index).y, 0.25F);
  };
  canvas.draw_line(get_node_rect(0).get_centre(), get_node_rect(1).get_centre(), frame.get_length(0.13F), ui::kCream);
  canvas.draw_line(get_node_rect(1).get_centre(), get_node_rect(2).get_centre(), frame.get_length(0.13F), ui::kCream);
  for (int index = 0; index < std::ssize(kNodePositions); ++index) {
    const Rect node = get_node_rect(index);
    const bool is_next = index == std::ssize(kNodePositions) - 1;
    canvas.fill_circle(node.get_centre(), node.width * 0.56F, ui::kCream);
    canvas.fill_circle(node.get_centre(), node.width * 0.47F, is_next ? ui::kCoral : ui::kTeal);
    ui::draw_picture_text(canvas, index + 1, node, 0.58F, kWhite);
    if (!is_next) {
      canvas.draw_svg("star", node.translate_by({0, -node.height * 0.86F}).scale_by(0.72F));
    }
  }
  draw_happy_animal(context, frame.get_square(0.24F, -0.24F, 0.4F), AnimalKind::panda, -8);
}

void draw_versus_picture(ui::DrawContext& context, Rect rect) {
  ui::Canvas& canvas = context.canvas;
  for (int index = 0; index < kVersusPlayerCount; ++index) {
    const Colour colour = kPlayerColours.at(index);
    canvas.fill_gradient(rect.get_column(index, kVersusPlayerCount, 0), mix(colour, kWhite, 0.35F), colour);
  }
  const ui::PictureFrame frame{rect};
  draw_piece(canvas, make_animal(AnimalKind::rabbit), frame.get_square(-0.24F, -0.16F, 0.5F), FaceExpression::calm,
             {.degrees = 10});
  draw_piece(canvas, make_animal(AnimalKind::owl), frame.get_square(0.24F, 0.18F, 0.5F), FaceExpression::calm,
             {.degrees = -10});
  canvas.fill_circle(frame.get_point(0, 0), frame.get_length(0.135F), ui::kNavy);
  canvas.fill_circle(frame.get_point(0, 0), frame.get_length(0.115F), ui::kGold);
  ui::draw_picture_text(canvas, tr("vs"), frame.get_square(0, -0.01F, 0.19F), 0.7F, ui::kNavy);
}

void draw_opponent_picture(ui::DrawContext& context, Rect rect, std::optional<Skill> rival_skill) {
  if (!rival_skill) {
    const ui::PictureFrame frame = begin_picture(context, rect, PictureWorld::nursery);
    draw_happy_animal(context, frame.get_square(-0.22F, 0.08F, 0.5F), AnimalKind::fox, 10);
    draw_happy_animal(context, frame.get_square(0.22F, 0.08F, 0.5F), AnimalKind::frog, -10);
    return;
  }
  constexpr std::array kWorldsBySkill{PictureWorld::meadow, PictureWorld::jungle, PictureWorld::snowfield};
  const int skill_index = std::to_underlying(*rival_skill);
  const ui::PictureFrame frame = begin_picture(context, rect, kWorldsBySkill.at(skill_index));
  draw_piece(context.canvas, make_animal(get_rival_animal(*rival_skill)), frame.get_square(0, 0.1F, 0.68F));
  for (int index = 0; index <= skill_index; ++index) {
    context.canvas.draw_svg("star",
                            frame.get_square(static_cast<float>(2 * index - skill_index) * 0.1F, -0.34F, 0.19F));
  }
}

void draw_daily_picture(ui::DrawContext& context, Rect rect, std::optional<Date> date) {
  const ui::PictureFrame frame = begin_picture(context, rect, PictureWorld::aviary);
  draw_happy_animal(context, frame.get_square(0.02F, -0.27F, 0.38F), AnimalKind::rabbit);
  ui::draw_calendar_page(context.canvas, frame.get_square(0, 0.13F, 0.6F), date);
  draw_happy_animal(context, frame.get_square(0.32F, 0.31F, 0.3F), AnimalKind::chick, 12);
}

void draw_thumbnail(ui::DrawContext& context, Rect rect, const Board& board, int world_index) {
  const WorldTheme& theme = get_world_theme(world_index);
  context.canvas.fill_gradient(rect, theme.sky_colour, theme.land_colour);
  draw_static_board(context.canvas, rect.inset(2), board, theme);
}

}  // namespace brolly::match3
