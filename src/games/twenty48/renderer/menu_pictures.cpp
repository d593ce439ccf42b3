#include "games/twenty48/renderer/menu_pictures.hpp"

#include <array>

#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/tile_palette.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/rules/state.hpp"
#include "ui/picture_frame.hpp"

namespace brolly::twenty48 {
namespace {

/// Fills `rect` with a gradient from `top_colour` to `bottom_colour`, and a faint pattern of cells.
void draw_picture_background(ui::DrawContext& context, Rect rect, Colour top_colour, Colour bottom_colour) {
  context.canvas.fill_gradient(rect, top_colour, bottom_colour);
  constexpr float kPitch = 0.27F;
  constexpr int kCellCount = 11;
  constexpr int kCentreIndex = kCellCount / 2;
  const ui::PictureFrame frame{rect};
  for (const Cell cell : CellRange{kCellCount, kCellCount}) {
    const Point position = to_point({cell.row - kCentreIndex, cell.column - kCentreIndex}) * kPitch;
    const Rect square = frame.get_square(position.x, position.y, kPitch * 0.86F);
    if ((cell.row + cell.column) % 2 == 0 && rect.inset(-square.width / 2).contains(square.get_centre())) {
      context.canvas.fill_rounded_rect(square, square.width * kTileRadiusFraction, kWhite.scale_alpha(0.09F));
    }
  }
}

/// Draws three horizontal lines that end near (x, y) of `frame`.
void draw_speed_lines(ui::DrawContext& context, const ui::PictureFrame& frame, float x, float y) {
  for (const Point offset : {Point{0, -0.13F}, Point{-0.05F, 0}, Point{0, 0.13F}}) {
    context.canvas.draw_line(frame.get_point(x + 2 * offset.x - 0.16F, y + offset.y),
                             frame.get_point(x + offset.x, y + offset.y), frame.get_length(0.035F),
                             kWhite.scale_alpha(0.75F));
  }
}

/// Returns a board whose tiles halve along the rows from the bottom left corner.
Board make_chain_board(int board_size) {
  Board board{board_size};
  const int tile_count = board_size == kMinBoardSize ? 7 : board_size * board_size * 2 / 3 + 1;
  const int max_exponent = board_size == kMinBoardSize ? 8 : 11;
  for (int index = 0; index < tile_count; ++index) {
    const int row = index / board_size;
    const int column = row % 2 == 0 ? index % board_size : board_size - 1 - index % board_size;
    board[{board_size - 1 - row, column}] = tile_from_exponent(max_exponent - index * max_exponent / tile_count);
  }
  return board;
}

}  // namespace

void draw_launcher_card(ui::DrawContext& context, Rect rect) {
  constexpr std::array kTiles{Tile{1}, Tile{5}, Tile{8}, Tile{11}};
  context.canvas.fill_rect(rect, rgb(0x4f43a8));
  const bool is_single_row = rect.width > 2 * rect.height;
  const int column_count = is_single_row ? 4 : 2;
  const int row_count = 4 / column_count;
  const Rect grid = rect.scale_by(0.85F).fit_aspect(is_single_row ? 4.3F : 1);
  const float gap = grid.height * (is_single_row ? 0.1F : 0.05F);
  // Empty cells continue the grid to the edges of `rect`.
  const auto clip_scope = context.canvas.push_clip(rect);
  for (int row = -1; row <= row_count; ++row) {
    for (int column = -1; column <= column_count; ++column) {
      const Rect cell = grid.get_column(column, column_count, gap).get_row(row, row_count, gap);
      if (row >= 0 && row < row_count && column >= 0 && column < column_count) {
        draw_tile(context, cell, kTiles.at(row * column_count + column));
      } else {
        context.canvas.fill_rounded_rect(cell, cell.width * 0.12F, kWhite.scale_alpha(0.1F));
      }
    }
  }
}

void draw_classic_picture(ui::DrawContext& context, Rect rect, int board_size) {
  draw_picture_background(context, rect, rgb(0xfbd27a), rgb(0xf0a13a));
  draw_board(context, BoardLayout{context.canvas, rect.scale_by(0.86F), board_size}, make_chain_board(board_size));
}

void draw_puzzles_picture(ui::DrawContext& context, Rect rect) {
  draw_picture_background(context, rect, rgb(0x6f5bd0), rgb(0x40328f));
  const ui::PictureFrame frame{rect};
  draw_tile(context, frame.get_square(-0.2F, -0.2F, 0.35F), Tile::four);
  draw_tile(context, frame.get_square(-0.2F, 0.2F, 0.35F), Tile{8});
  draw_tile(context, frame.get_square(0.2F, 0.2F, 0.35F), Tile{4});
  context.canvas.draw_svg("twenty48/jigsaw", frame.get_square(0.25F, -0.25F, 0.46F), {.degrees = 12});
}

void draw_sprint_picture(ui::DrawContext& context, Rect rect) {
  draw_picture_background(context, rect, rgb(0xf5855f), rgb(0xd5432f));
  const ui::PictureFrame frame{rect};
  draw_speed_lines(context, frame, -0.33F, -0.06F);
  context.canvas.draw_svg("stopwatch", frame.get_square(0.03F, -0.07F, 0.76F));
  draw_tile(context, frame.get_square(0.26F, 0.25F, 0.34F), kSprintTargets.front());
}

void draw_sprint_target_picture(ui::DrawContext& context, Rect rect, Tile target_tile) {
  constexpr std::array<Colour, kSprintTargets.size()> kColours{rgb(0xa5d36a), rgb(0x6fb4f0), rgb(0xf0705a)};
  const Colour colour = kColours.at(get_exponent(target_tile) - get_exponent(kSprintTargets.front()));
  draw_picture_background(context, rect, mix(colour, kWhite, 0.35F), colour);
  const ui::PictureFrame frame{rect};
  draw_speed_lines(context, frame, -0.3F, 0.06F);
  context.canvas.draw_svg("stopwatch", frame.get_square(0.27F, -0.25F, 0.42F), {.degrees = 14});
  draw_tile(context, frame.get_square(0.03F, 0.08F, 0.54F), target_tile);
}

void draw_daily_picture(ui::DrawContext& context, Rect rect, std::optional<Date> date) {
  draw_picture_background(context, rect, rgb(0x3fb5a5), rgb(0x17706a));
  const ui::PictureFrame frame{rect};
  draw_tile(context, frame.get_square(-0.3F, -0.28F, 0.25F), Tile{5});
  ui::draw_calendar_page(context.canvas, frame.get_square(0, -0.02F, 0.62F), date);
  draw_tile(context, frame.get_square(-0.3F, 0.3F, 0.22F), Tile{7});
  draw_tile(context, frame.get_square(0.3F, 0.27F, 0.3F), Tile{11});
}

void draw_thumbnail(ui::DrawContext& context, Rect rect, const Board& board) {
  context.canvas.fill_rect(rect, get_board_style(context.preferences.tile_palette, context.theme.is_dark).frame);
  draw_board(context, BoardLayout{context.canvas, rect.inset(2), board.get_size()}, board);
}

}  // namespace brolly::twenty48
