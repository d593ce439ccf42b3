#include "games/twenty48/screens/tutorial.hpp"

#include <array>
#include <optional>

#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/puzzle_renderer.hpp"
#include "games/twenty48/renderer/splits_panel.hpp"

namespace brolly::twenty48 {
namespace {

void draw_background(ui::DrawContext& context, Rect rect) {
  context.canvas.fill_rect(rect, context.theme.is_dark ? rgb(0x4d4468) : rgb(0xe9d3a9));
}

/// The illustration shows a board before and after a slide in `direction`.
auto make_slide_illustration(const char* board_text, Direction direction) {
  return [=](ui::DrawContext& context, Rect rect) {
    draw_background(context, rect);
    const Rect content = rect.scale_by(0.9F).fit_aspect(2.3F);
    const auto get_board_area = [&](int column) { return content.get_column(column, 2, content.height * 0.3F); };
    Board board = parse_board(board_text);
    draw_board(context, BoardLayout(context.canvas, get_board_area(0), board.get_size()), board);
    slide_tiles(board, direction);
    draw_board(context, BoardLayout(context.canvas, get_board_area(1), board.get_size()), board);
    draw_direction_badge(context, content.scale_by(0.22F), direction, ui::kTeal);
  };
}

auto make_board_illustration(const char* board_text, std::optional<Direction> hint = {}) {
  return [=](ui::DrawContext& context, Rect rect) {
    draw_background(context, rect);
    const Board board = parse_board(board_text);
    const BoardLayout layout(context.canvas, rect.scale_by(0.84F), board.get_size());
    draw_board(context, layout, board);
    if (hint) {
      draw_edge_badge(context, layout, *hint, ui::kTeal);
    }
  };
}

void draw_puzzle_illustration(ui::DrawContext& context, Rect rect) {
  draw_background(context, rect);
  const GameState state{.mode = Mode::puzzles,
                        .board = parse_board("0,0,0,0/0,0,0,0/2,0,32,0/64,32,0,4"),
                        .puzzle = Puzzle{.goal = RowGoal{{Tile{7}}}, .move_limit = 1, .spawn_cell = {0, 3}}};
  const BoardLayout layout(context.canvas, rect.scale_by(0.88F), kClassicBoardSize);
  draw_board(context, layout, state.board);
  draw_puzzle_markers(context, layout, state);
}

void draw_sprint_illustration(ui::DrawContext& context, Rect rect) {
  constexpr std::array<SplitRow, 4> kRows{{{Tile{6}, 19'400ms, 21'700ms},
                                           {Tile{7}, 41'200ms, 39'800ms},
                                           {Tile{8}, 78'600ms, 82'100ms},
                                           {Tile{9}, {}, 161'500ms}}};
  draw_background(context, rect);
  const Rect card = rect.inset(8).clamp_size(250, 164);
  ui::draw_panel(context, card, 14);
  draw_split_table(context, card.inset(card.width * 0.05F, 10), kRows);
}

LocalisedText get_slide_instructions(const ui::DrawContext& context) {
  if (is_pointer(context.device)) {
    return tr("Drag anywhere to slide all the tiles that way. After each slide a new 2 or 4 appears.");
  }
  return tr("Press a direction to slide all the tiles that way. After each slide a new 2 or 4 appears.");
}

}  // namespace

std::vector<games::TutorialPage> make_tutorial_pages() {
  return {
      {tr("Slide"), get_slide_instructions, make_slide_illustration("2,0,0/0,8,0/4,0,16", Direction::right)},
      {tr("Merge"),
       games::make_static_text(
           tr("Two equal tiles join into one and score its value. Make 2048 to win (512 on 3 × 3), then play on.")),
       make_slide_illustration("2,2,0/32,0,32/256,256,4", Direction::right)},
      {tr("Keep a corner"),
       games::make_static_text(
           tr("The game ends when nothing can move. Keep your largest tile in a corner, with the next largest "
              "beside it.")),
       make_board_illustration("0,0,0,2/2,0,0,4/8,16,32,8/512,256,128,64")},
      {tr("Ask the coach"),
       games::make_static_text(
           tr("Hint rates all four slides, and Review shows where a game was lost. Bests made with undo, hints or "
              "autoplay are kept apart.")),
       make_board_illustration("0,0,0,2/0,0,2,4/4,8,16,32/512,256,64,64", Direction::left)},
      {tr("Puzzles"),
       games::make_static_text(tr("Reach the goal before the moves run out. New tiles land on the + or as near as they "
                                  "can. Undo is free, and par earns three stars.")),
       draw_puzzle_illustration},
      {tr("Sprint"),
       games::make_static_text(tr("Make the target tile as fast as you can. Each tile on the way shows how far ahead "
                                  "of your best you are, or behind.")),
       draw_sprint_illustration},
  };
}

}  // namespace brolly::twenty48
