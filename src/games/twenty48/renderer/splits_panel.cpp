#include "games/twenty48/renderer/splits_panel.hpp"

#include <algorithm>

#include "games/twenty48/renderer/panel_card.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"

namespace brolly::twenty48 {
namespace {

/// Shows the split's time, or in a muted colour the time to beat.
void draw_split_time(ui::DrawContext& context, Rect rect, const SplitRow& row, ui::TextAlign align) {
  const std::optional<PlayTime> time = row.time ? row.time : row.best_time;
  context.canvas.draw_text(time ? format_precise_time(*time) : LocalisedText::from_verbatim("–"), rect,
                           {.size = 18,
                            .colour = row.time ? context.theme.text : context.theme.muted_text,
                            .weight = row.time ? ui::FontWeight::heavy : ui::FontWeight::medium,
                            .align = align});
}

/// `row` has both of its times.
void draw_split_difference(ui::DrawContext& context, Rect rect, const SplitRow& row, ui::TextAlign align) {
  context.canvas.draw_text(format_time_difference(*row.time, *row.best_time), rect,
                           {.size = 16,
                            .colour = row.time <= row.best_time ? context.theme.positive : context.theme.warning,
                            .weight = ui::FontWeight::heavy,
                            .align = align});
}

void draw_split_strip(ui::DrawContext& context, Rect rect, std::span<const SplitRow> rows) {
  for (int index = 0; const SplitRow& row : rows) {
    Rect column = rect.get_column(index++, static_cast<int>(rows.size()), 8);
    const float label_height = rect.height * 0.48F;
    draw_tile_label(context, column.cut_top(label_height, 1).clamp_size(3 * label_height, label_height), row.tile);
    (row.time && row.best_time ? draw_split_difference : draw_split_time)(context, column, row, ui::TextAlign::centre);
  }
}

}  // namespace

std::vector<SplitRow> make_split_rows(Tile target_tile, std::span<const Split> splits,
                                      std::span<const Split> best_splits) {
  std::vector<SplitRow> rows;
  for (Tile tile = kMinSplitTile; tile <= target_tile; tile = get_doubled_tile(tile)) {
    rows.push_back({tile, find_split_time(splits, tile), find_split_time(best_splits, tile)});
  }
  return rows;
}

void draw_split_table(ui::DrawContext& context, Rect rect, std::span<const SplitRow> rows) {
  for (int index = 0; const SplitRow& row : rows) {
    Rect line = rect.get_row(index++, static_cast<int>(rows.size()), 0);
    draw_tile_label(context, line.cut_left(58, 8).clamp_size(58, std::min(28.0F, line.height - 4)), row.tile);
    draw_split_time(context, line.cut_right(line.width * 0.54F, 4), row, ui::TextAlign::right);
    if (row.time && row.best_time) {
      draw_split_difference(context, line, row, ui::TextAlign::right);
    }
  }
}

void draw_splits_panel(ui::DrawContext& context, const ui::HudAreas& areas, const SplitsPanel& panel) {
  constexpr float kCaptionHeight = 44;
  const float caption_height =
      panel.is_started ? 26 : kCaptionHeight * context.canvas.get_text_scale() * context.canvas.get_text_scale();
  Rect content = begin_card(context, areas, 28 + caption_height + 38 * static_cast<float>(panel.rows.size()));
  if (areas.is_panel_horizontal) {
    draw_split_strip(context, content, panel.rows);
    return;
  }
  context.canvas.draw_paragraph(panel.is_started ? tr("Splits") : tr("The clock starts with your first move."),
                                content.cut_top(caption_height), {.size = 15, .colour = context.theme.muted_text});
  draw_split_table(context, content, panel.rows);
}

}  // namespace brolly::twenty48
