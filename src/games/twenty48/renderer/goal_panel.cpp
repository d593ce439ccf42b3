#include "games/twenty48/renderer/goal_panel.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>

#include "games/twenty48/renderer/panel_card.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"

namespace brolly::twenty48 {
namespace {

constexpr float kFiguresHeight = 44;
constexpr float kNoteHeight = 22;

/// The points scored in building `tile` from 2s.
std::int64_t get_merge_points(Tile tile) { return get_value(tile) * (get_exponent(tile) - 1); }

LocalisedText get_goal_caption(const ui::DrawContext& context, const GameState& state) {
  if (state.move_count > 0) {
    return is_won(state) ? tr("Next tile") : tr("Tile to win");
  }
  return is_pointer(context.device) ? tr("Drag to slide") : tr("Press a direction");
}

void draw_figures(ui::DrawContext& context, Rect row, const std::vector<PanelFigure>& figures) {
  const auto figure_count = static_cast<int>(figures.size());
  for (int index = 0; index < figure_count; ++index) {
    const PanelFigure& figure = figures[index];
    Rect column = row.get_column(index, figure_count, 6);
    context.canvas.draw_text(figure.label, column.cut_top(context.canvas.has_larger_text() ? 20 : 18),
                             {.size = 14, .colour = context.theme.muted_text});
    context.canvas.draw_text(figure.value, column,
                             {.size = figure_count > 2 ? 18.0F : 22.0F,
                              .colour = figure.is_achieved ? context.theme.positive : context.theme.text,
                              .weight = ui::FontWeight::heavy});
  }
}

void draw_target(ui::DrawContext& context, Rect rect, const GameState& state) {
  const Tile target_tile = get_target_tile(state);
  const float tile_side = std::min(rect.height, context.canvas.has_larger_text() ? 48.0F : 60.0F);
  const LocalisedText caption = get_goal_caption(context, state);
  const ui::TextStyle style{.size = 17, .colour = context.theme.text};
  const Size caption_size{rect.width - tile_side - 12, context.canvas.has_larger_text() ? rect.height - 10 : 0};
  if (state.move_count == 0 &&
      context.canvas.measure_text_fit(caption, caption_size, style) < (context.canvas.has_larger_text() ? 1 : 0.9F)) {
    context.canvas.draw_text(caption, rect, style);
    return;
  }
  draw_tile(context, rect.cut_left(tile_side, 12).clamp_size(tile_side, tile_side), target_tile);
  rect = rect.clamp_size(rect.width, context.canvas.has_larger_text() ? 66 : 38);
  ui::draw_progress_bar(context, rect.cut_bottom(8, 2), compute_target_progress(state.board, target_tile),
                        context.theme.positive);
  context.canvas.draw_text(caption, rect, style);
}

}  // namespace

Tile get_target_tile(const GameState& state) {
  return std::max(get_doubled_tile(state.board.get_max_tile()), get_winning_tile(state.board.get_size()));
}

// Only the largest tiles that together fit in `target_tile` count, so at least its last merge is always missing.
float compute_target_progress(const Board& board, Tile target_tile) {
  std::vector<Tile> tiles;
  for (const Cell cell : board.get_cells()) {
    tiles.push_back(std::min(board[cell], target_tile));
  }
  std::ranges::sort(tiles, std::greater{});
  std::int64_t missing_value = get_value(target_tile);
  std::int64_t points = 0;
  for (const Tile tile : tiles) {
    if (get_value(tile) <= missing_value) {
      missing_value -= get_value(tile);
      points += get_merge_points(tile);
    }
  }
  return static_cast<float>(points) / static_cast<float>(get_merge_points(target_tile));
}

void draw_goal_panel(ui::DrawContext& context, const ui::HudAreas& areas, const GoalPanel& panel,
                     const GameState& state) {
  const float figures_height = kFiguresHeight + (context.canvas.has_larger_text() ? 8.0F : 0);
  const float card_height =
      90 + (panel.figures.empty() ? 0 : figures_height + 10) + (panel.note.empty() ? 0 : kNoteHeight);
  Rect content = panel.review_button ? begin_card_with_button(context, areas, card_height, *panel.review_button)
                                     : begin_card(context, areas, card_height);
  if (areas.is_panel_horizontal) {
    content = content.clamp_size(content.width, context.canvas.has_larger_text() ? 66 : 58);
    const float figures_width = std::min(
        content.width * 0.52F, 76 * context.canvas.get_text_scale() * static_cast<float>(panel.figures.size()));
    draw_figures(context, content.cut_right(figures_width, panel.figures.empty() ? 0 : 14), panel.figures);
  } else if (!panel.figures.empty()) {
    if (!panel.note.empty() && content.height >= 50 + figures_height + kNoteHeight) {
      context.canvas.draw_text(panel.note, content.cut_bottom(kNoteHeight),
                               {.size = 14, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
    }
    draw_figures(context, content.cut_bottom(figures_height, content.height > 100 ? 10 : 2), panel.figures);
  }
  draw_target(context, content, state);
}

}  // namespace brolly::twenty48
