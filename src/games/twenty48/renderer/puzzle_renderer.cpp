#include "games/twenty48/renderer/puzzle_renderer.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "games/twenty48/renderer/labels.hpp"
#include "games/twenty48/renderer/panel_card.hpp"
#include "games/twenty48/renderer/tile_palette.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"

namespace brolly::twenty48 {
namespace {

constexpr float kQueueHeight = 42;

LocalisedText get_advice(const PuzzlePanel& panel, const Puzzle& puzzle) {
  if (!panel.hint) {
    return LocalisedText::from_message_id(puzzle.tip);
  }
  if (!panel.hint->direction) {
    return tr("No solution in sight. Undo a move and ask again.");
  }
  return LocalisedText::from_format("{} · {}", {get_hint_label(*panel.hint->direction),
                                                tr_count("{} move to go", "{} moves to go", panel.hint->move_count)});
}

/// For a goal that has no marker on the board, also shows how far the board is from it.
LocalisedText describe_goal_progress(const GameState& state) {
  const PuzzleGoal& goal = state.puzzle->goal;
  return std::holds_alternative<EmptyCellsGoal>(goal)
             ? tr("{} (now {})", describe_puzzle_goal(goal), state.board.count_empty_cells())
             : describe_puzzle_goal(goal);
}

void draw_spawn_badge(ui::DrawContext& context, Rect rect) {
  context.canvas.fill_circle(rect.get_centre(), rect.width / 2, kWhite);
  context.canvas.fill_circle(rect.get_centre(), rect.width * 0.42F, ui::kTeal);
  ui::draw_icon(context, "plus", rect.scale_by(0.56F), kWhite);
}

/// Draws the spawn badge, and after it as many of the coming tiles as fit in `row`.
void draw_tile_queue(ui::DrawContext& context, Rect row, const GameState& state) {
  context.canvas.fill_rounded_rect(row, 10,
                                   get_board_style(context.preferences.tile_palette, context.theme.is_dark).frame);
  row = row.inset(5, 0);
  draw_spawn_badge(context, row.cut_left(26, 5).clamp_size(26, 26));
  float side = kQueueHeight - 8;
  for (std::int64_t move_index = state.move_count; move_index < state.puzzle->move_limit && row.width >= side;
       ++move_index) {
    draw_tile(context, row.cut_left(side, 4).clamp_size(side, side), state.puzzle->get_spawn_tile(move_index));
    side = 28;
  }
}

/// Draws `text` centred vertically in `rect`.
void draw_centred_paragraph(ui::Canvas& canvas, const LocalisedText& text, Rect rect, const ui::TextStyle& style) {
  canvas.draw_paragraph(text, rect.clamp_size(rect.width, canvas.measure_paragraph_height(text, rect.width, style) + 1),
                        style);
}

void draw_goal_marker(ui::DrawContext& context, const BoardLayout& layout, Cell cell, Tile goal_tile, bool is_met) {
  const Rect rect = layout.get_tile_rect(to_point(cell)).inset(-layout.get_gap() * 0.42F);
  const Colour colour = is_met ? ui::kTeal : ui::kGold;
  const Colour text_colour = is_met ? kWhite : ui::kNavy;
  context.canvas.stroke_rounded_rect(rect, rect.width * 0.16F, layout.get_gap() * 0.32F, colour);
  Rect label = Rect::from_centre(rect.get_point_at(0.5F, 0.95F), rect.width * 0.64F, rect.height * 0.2F);
  context.canvas.fill_rounded_rect(label, label.height / 2, colour);
  label = label.inset(label.height * 0.3F, 0);
  ui::draw_icon(context, is_met ? "check" : "flag", label.cut_left(label.height * 0.66F), text_colour);
  context.canvas.draw_text(format_tile(goal_tile), label,
                           {.size = label.height * 0.72F,
                            .colour = text_colour,
                            .weight = ui::FontWeight::heavy,
                            .align = ui::TextAlign::centre,
                            .is_artwork = true});
}

}  // namespace

LocalisedText describe_puzzle_goal(const PuzzleGoal& goal) {
  const auto describe_row = [](const RowGoal& row_goal) {
    LocalisedText tiles;
    for (const Tile tile : row_goal.tiles) {
      tiles = tiles.empty() ? format_tile(tile) : LocalisedText::from_format("{}, {}", {tiles, format_tile(tile)});
    }
    return row_goal.tiles.size() == 1 ? tr("Get {} into the corner", tiles) : tr("Line up {} from the corner", tiles);
  };
  const auto describe_empty_cells = [](EmptyCellsGoal empty_goal) {
    return tr_count("Have {} empty cell", "Have {} empty cells", empty_goal.cell_count);
  };
  return std::visit(Overloaded{describe_row, describe_empty_cells}, goal);
}

LocalisedText format_puzzle_title(const Puzzle& puzzle) {
  return puzzle.number > 0 ? tr("Puzzle {}", puzzle.number) : tr("Puzzle");
}

void draw_puzzle_panel(ui::DrawContext& context, ui::HudAreas& areas, const PuzzlePanel& panel,
                       const GameState& state) {
  ui::Canvas& canvas = context.canvas;
  const LocalisedText goal = describe_goal_progress(state);
  const LocalisedText advice = get_advice(panel, *state.puzzle);
  const bool is_tall = areas.panel.height > 330 || areas.board.height > areas.board.width + 60;
  const ui::TextStyle goal_style{
      .size = is_tall ? 23.0F : 18.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  ui::TextStyle advice_style{.size = is_tall ? 17.0F : 15.0F,
                             .colour = panel.hint ? context.theme.positive : context.theme.muted_text,
                             .weight = panel.hint ? ui::FontWeight::bold : ui::FontWeight::medium};
  if (areas.is_panel_horizontal) {
    Rect content = begin_card(context, areas, areas.panel.height);
    draw_tile_queue(context, content.cut_right(content.width * 0.33F, 10), state);
    draw_centred_paragraph(canvas, goal, content, goal_style);
    // It is measured for the tip, so that a hint does not move the board.
    const float tip_height =
        canvas.measure_text_height(LocalisedText::from_message_id(state.puzzle->tip), areas.panel.width, advice_style);
    const Rect advice_row = areas.board.cut_top(canvas.has_larger_text() ? std::max(48.0F, tip_height) : 42, 4);
    advice_style.align = ui::TextAlign::centre;
    draw_centred_paragraph(canvas, advice, {areas.panel.x, advice_row.y - 6, areas.panel.width, advice_row.height},
                           advice_style);
    return;
  }
  const float text_width = areas.panel.width - 36;
  const float gap = is_tall ? 14 : 6;
  const float goal_height = canvas.measure_paragraph_height(goal, text_width, goal_style) + 1;
  const float advice_height = canvas.measure_paragraph_height(advice, text_width, advice_style) + 1;
  Rect content = begin_card(context, areas, 28 + goal_height + 22 + kQueueHeight + advice_height + 2 * gap);
  canvas.draw_paragraph(goal, content.cut_top(goal_height, gap), goal_style);
  canvas.draw_text(tr("New tiles"), content.cut_top(22), {.size = 14, .colour = context.theme.muted_text});
  draw_tile_queue(context, content.cut_top(kQueueHeight, gap), state);
  canvas.draw_paragraph(advice, content, advice_style);
}

void draw_puzzle_markers(ui::DrawContext& context, const BoardLayout& layout, const GameState& state) {
  if (const auto* const goal = std::get_if<RowGoal>(&state.puzzle->goal)) {
    for (Cell cell = kPuzzleCorner; const Tile tile : goal->tiles) {
      draw_goal_marker(context, layout, cell, tile, state.board[cell] >= tile);
      ++cell.column;
    }
  }
  if (!is_over(state)) {
    const Rect cell_rect = layout.get_tile_rect(to_point(state.puzzle->spawn_cell));
    const float diameter = cell_rect.width * 0.27F;
    draw_spawn_badge(context, Rect::from_centre(cell_rect.get_point_at(0.84F, 0.16F), diameter, diameter));
  }
}

}  // namespace brolly::twenty48
