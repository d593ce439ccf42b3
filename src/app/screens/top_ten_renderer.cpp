#include "app/screens/top_ten_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <ranges>
#include <span>

#include "storage/top_games.hpp"
#include "ui/page_art.hpp"
#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

/// Of ranks 1, 2 and 3.
constexpr std::array kRankColours{ui::kGold, rgb(0xc9cfe0), rgb(0xe3a574)};
constexpr ui::TextStyle kDateStyle{.size = 14, .weight = ui::FontWeight::medium, .align = ui::TextAlign::right};
constexpr float kLargeRankRowHeight = 52;

void draw_totals(ui::DrawContext& context, Rect row, std::span<const TopTenTotal> totals) {
  constexpr float kCellGap = 8;
  const auto count = static_cast<float>(totals.size());
  const ui::TextStyle label_style{.size = count > 4 ? 13.0F : 14.0F, .colour = context.theme.muted_text};
  const ui::TextStyle value_style{.size = count > 4 && row.width < 640 ? 18.0F : 23.0F,
                                  .colour = context.theme.text,
                                  .weight = ui::FontWeight::heavy};
  const auto measure_cell = [&](const TopTenTotal& total) {
    return std::max(context.canvas.measure_text_width(total.label, label_style),
                    context.canvas.measure_text_width(total.value, value_style));
  };
  // Each cell has the width of its text, and an equal share of the rest.
  const float used_width = std::ranges::fold_left(totals | std::views::transform(measure_cell), 0.0F, std::plus{});
  const float share = (row.width + kCellGap - used_width) / count - kCellGap;
  for (const TopTenTotal& total : totals) {
    Rect cell = row.cut_left(measure_cell(total) + share, kCellGap);
    context.canvas.draw_text(total.label, cell.cut_top(cell.height - 28), label_style);
    context.canvas.draw_text(total.value, cell, value_style);
  }
}

void draw_rank(ui::DrawContext& context, Rect rect, int index, bool is_filled) {
  const bool has_colour = is_filled && index < std::ssize(kRankColours);
  if (has_colour) {
    context.canvas.fill_circle(rect.get_centre(), std::min(rect.width - 2, rect.height) / 2, kRankColours.at(index));
  }
  context.canvas.draw_text(index + 1, rect,
                           {.size = rect.width / 2,
                            .colour = has_colour ? ui::kNavy : context.theme.muted_text,
                            .weight = ui::FontWeight::heavy,
                            .align = ui::TextAlign::centre});
}

/// The dates of all rows have `date_width`, so that the details line up.
void draw_row_text(ui::DrawContext& context, Rect rect, const TopTenRow& row, float date_width) {
  ui::Canvas& canvas = context.canvas;
  ui::TextStyle small_style = kDateStyle;
  small_style.colour = context.theme.text;
  const bool is_large = rect.height >= kLargeRankRowHeight;
  canvas.draw_text(LocalisedText::from_date(row.date), rect.cut_right(date_width, 12), small_style);
  const ui::TextStyle value_style{
      .size = is_large ? 24.0F : 16.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  const float value_width = std::min(canvas.measure_text_width(row.value_text, value_style), rect.width);
  canvas.draw_text(row.value_text, rect.cut_left(value_width, 8), value_style);
  canvas.draw_text(row.detail, rect, small_style);
}

void draw_ranked_rows(ui::DrawContext& context, Rect area, std::span<const TopTenRow> rows) {
  const auto max_value = static_cast<float>(rows.empty() ? 1 : std::ranges::max(rows, {}, &TopTenRow::value).value);
  float date_width = 0;
  for (const TopTenRow& row : rows) {
    date_width =
        std::max(date_width, context.canvas.measure_text_width(LocalisedText::from_date(row.date), kDateStyle));
  }
  for (int index = 0; index < storage::kTopGameCount; ++index) {
    Rect rect = area.get_row(index, storage::kTopGameCount, area.height > 300 ? 5 : 2);
    const bool is_filled = index < std::ssize(rows);
    draw_rank(context, rect.cut_left(rect.height >= kLargeRankRowHeight ? 44 : 28, 6), index, is_filled);
    context.canvas.fill_rounded_rect(rect, 8, mix(context.theme.surface, context.theme.inset_surface, 0.4F));
    if (is_filled) {
      const float bar_width = std::max(16.0F, rect.width * static_cast<float>(rows[index].value) / max_value);
      context.canvas.fill_rounded_rect(Rect{rect}.cut_left(bar_width), 8,
                                       index == 0 ? ui::get_highlight_colour(context.theme)
                                                  : mix(context.theme.surface, context.theme.positive, 0.17F));
      draw_row_text(context, rect.inset(10, 0), rows[index], date_width);
    }
  }
}

Rect cut_heading_row(const ui::DrawContext& context, Rect& area) {
  return area.cut_top(20 * context.canvas.get_text_scale(), area.height > 300 ? 8 : 2);
}

void draw_recent_scores(ui::DrawContext& context, Rect area, std::span<const double> scores) {
  context.canvas.draw_text(tr("Recent results"), cut_heading_row(context, area),
                           {.size = 16, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  context.canvas.draw_text(std::llround(std::ranges::max(scores)),
                           area.cut_top(18 * context.canvas.get_text_scale(), 2),
                           {.size = 13, .colour = context.theme.muted_text});
  ui::draw_line_chart(context, area.inset(4), scores, context.theme.positive);
}

}  // namespace

void draw_top_ten(ui::DrawContext& context, Rect panel, const TopTenModel& model) {
  ui::draw_panel(context, panel);
  const bool is_compact = panel.height < 440;
  Rect content = is_compact ? panel.inset(16, 10) : panel.inset(24, 20);
  if (!model.totals.empty()) {
    draw_totals(context, content.cut_top(28 + 18 * context.canvas.get_text_scale(), is_compact ? 4 : 16), model.totals);
  }
  const bool is_tall = content.height > 520;
  if (model.recent_scores.size() > 1 && (is_tall || content.width > 680)) {
    draw_recent_scores(
        context,
        is_tall ? content.cut_bottom(content.height * 0.32F, 20) : content.cut_right(content.width * 0.34F, 24),
        model.recent_scores);
  }
  context.canvas.draw_text(model.heading, cut_heading_row(context, content),
                           {.size = 16, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  draw_ranked_rows(context, content, model.rows);
}

}  // namespace brolly::app
