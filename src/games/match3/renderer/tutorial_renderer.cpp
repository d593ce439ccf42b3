#include "games/match3/renderer/tutorial_renderer.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "games/match3/renderer/blast_renderer.hpp"
#include "games/match3/renderer/board_renderer.hpp"
#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/versus_renderer.hpp"
#include "games/match3/rules/notation.hpp"
#include "ui/widgets.hpp"

namespace brolly::match3 {
namespace {

void draw_sky_gradient(ui::DrawContext& context, Rect rect, const WorldTheme& theme) {
  const float darkness = context.theme.is_dark ? 0.75F : 0;
  // A pale sky mixed with navy would be grey.
  constexpr Colour kDuskColour = rgb(0x2c2478);
  context.canvas.fill_gradient(rect, mix(theme.sky_colour, kDuskColour, darkness),
                               mix(theme.horizon_colour, kDuskColour, darkness));
}

BoardLayout draw_example_board(ui::DrawContext& context, Rect rect, int world_index, std::string_view board_text) {
  const WorldTheme& theme = get_world_theme(world_index);
  draw_sky_gradient(context, rect, theme);
  return draw_static_board(context.canvas, rect.scale_by(0.94F), parse_board_unchecked(board_text), theme);
}

}  // namespace

void draw_swap_illustration(ui::DrawContext& context, Rect rect) {
  draw_hint(context.canvas, draw_example_board(context, rect, 0, "c b a e d/e a d a b/d f b c f"), {{0, 2}, {1, 2}});
}

void draw_specials_illustration(ui::DrawContext& context, Rect rect) {
  constexpr std::array kMatches{"e e e e", "a _ _/a _ _/a a a", "d d d d d"};
  constexpr std::array kRewards{"e-", "a*", "@"};
  const WorldTheme& theme = get_world_theme(1);
  draw_sky_gradient(context, rect, theme);
  for (int index = 0; index < 3; ++index) {
    Rect column = rect.scale_by(0.92F).get_column(index, 3, 8);
    draw_static_board(context.canvas, column.cut_top(column.height * 0.42F), parse_board_unchecked(kMatches.at(index)),
                      theme);
    ui::draw_icon(context, "arrow", column.cut_top(column.height * 0.3F).scale_by(0.8F), context.theme.text, 90);
    draw_static_board(context.canvas, column, parse_board_unchecked(kRewards.at(index)), theme);
  }
}

void draw_special_pair_illustration(ui::DrawContext& context, Rect rect) {
  draw_hint(context.canvas, draw_example_board(context, rect, 2, "c b a e d b/e a d- f* b c/d f b c f @"),
            {{1, 2}, {1, 3}});
}

void draw_mud_and_egg_illustration(ui::DrawContext& context, Rect rect) {
  constexpr std::string_view kBoardText = "c b a o d/e~ a~ d f b/d~~ f~~ b~ c f";
  draw_egg_exits(context.canvas, draw_example_board(context, rect, 3, kBoardText), parse_board_unchecked(kBoardText));
}

void draw_obstacles_illustration(ui::DrawContext& context, Rect rect) {
  draw_example_board(context, rect, 5, "1 b c# e v/2 a d f v/3 f e# v v");
}

void draw_stream_and_burrow_illustration(ui::DrawContext& context, Rect rect) {
  draw_example_board(context, rect, 6, "c b a _ en1 d/e> a> c> _ f b/d fu1 b _ c a");
}

void draw_cub_illustration(ui::DrawContext& context, Rect rect) {
  draw_hint(context.canvas, draw_example_board(context, rect, 8, "c b d e a/k e e f m/d f b c f"), {{0, 3}, {1, 3}});
}

void draw_boosters_illustration(ui::DrawContext& context, Rect rect) {
  draw_sky_gradient(context, rect, get_world_theme(7));
  for (const Booster booster : kBoosters) {
    const int index = std::to_underlying(booster);
    const Rect card = rect.inset(8).get_row(index / 2, 2, 8).get_column(index % 2, 2, 8);
    ui::draw_panel(context, card, 12);
    Rect content = card.inset(5, 3);
    context.canvas.draw_text(get_booster_name(booster), content.cut_bottom(18),
                             {.size = 13, .colour = context.theme.text, .align = ui::TextAlign::centre});
    context.canvas.draw_svg(get_booster_svg_name(booster), content);
  }
}

void draw_versus_illustration(ui::DrawContext& context, Rect rect) {
  draw_sky_gradient(context, rect, get_world_theme(0));
  draw_versus_summary(context, rect.inset(10).clamp_size(rect.width, 200), {.rival_skill = Skill::expert});
}

void draw_fever_illustration(ui::DrawContext& context, Rect rect) {
  draw_blast(context.canvas, draw_example_board(context, rect, 2, "c b a e d/e a d f b/d f b c f"),
             {{1, 2}, BlastPattern::bomb}, 0.3F);
}

}  // namespace brolly::match3
