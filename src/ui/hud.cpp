#include "ui/hud.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

namespace brolly::ui {
namespace {

constexpr float kSidebarWidth = 240;
constexpr float kSidebarGap = 32;

void draw_stat(DrawContext& context, Rect rect, const HudStat& stat) {
  const bool is_compact = rect.height < 80;
  draw_panel(context, rect, is_compact ? 14 : kCornerRadius);
  const float text_scale = context.canvas.get_text_scale();
  // Larger text takes some of the padding.
  const float padding_scale = 1 / (text_scale * text_scale);
  Rect content_area =
      rect.inset(is_compact || rect.width < 200 ? 11 / text_scale : 20, (is_compact ? 7.0F : 14.0F) * padding_scale);
  Rect heading = content_area.cut_top((is_compact ? 18.0F : 22.0F) * std::min(text_scale, 1.15F));
  const float label_width = context.canvas.draw_text(
      stat.label, heading, {.size = is_compact ? 14.0F : 15.0F, .colour = context.theme.muted_text});
  heading.cut_left(label_width + 4);
  content_area.cut_left(4 +
                        context.canvas.draw_text(stat.value, content_area,
                                                 {.size = is_compact ? 25.0F : 36.0F,
                                                  .colour = stat.is_urgent ? context.theme.warning : context.theme.text,
                                                  .weight = FontWeight::heavy}));
  // A long label leaves more room beside the value.
  context.canvas.draw_text(stat.annotation,
                           heading.width >= std::min(50 * text_scale, content_area.width) ? heading : content_area,
                           {.size = is_compact ? 14.0F : 17.0F,
                            .colour = context.theme.warning.scale_alpha(stat.annotation_opacity),
                            .weight = FontWeight::heavy,
                            .align = TextAlign::right});
}

TextStyle make_subtitle_style(const DrawContext& context, bool is_compact) {
  return {.size = is_compact ? 15.0F : 18.0F,
          .colour = context.theme.text.scale_alpha(0.85F),
          .weight = FontWeight::medium};
}

/// If `is_compact`, a subtitle that wraps takes the room of the title.
void draw_title(DrawContext& context, Rect rect, const Hud& hud) {
  const bool is_compact = rect.height < 80;
  const TextStyle subtitle_style = make_subtitle_style(context, is_compact);
  float subtitle_height = is_compact ? 22 : 30;
  if (context.canvas.has_larger_text()) {
    subtitle_height = context.canvas.measure_text_height(hud.subtitle, rect.width, subtitle_style);
  }
  if (is_compact && subtitle_height > rect.height / 2) {
    context.canvas.draw_text(hud.subtitle, rect.inset(0, -6), subtitle_style);
    return;
  }
  context.canvas.draw_text(hud.subtitle, rect.cut_bottom(subtitle_height), subtitle_style);
  context.canvas.draw_text(hud.title, rect,
                           {.size = is_compact ? 32.0F : 58.0F,
                            .colour = context.theme.text,
                            .weight = FontWeight::heavy,
                            .is_artwork = true});
}

void draw_stat_row(DrawContext& context, Rect row, std::span<const HudStat> stats) {
  const auto stat_count = static_cast<int>(stats.size());
  for (int index = 0; index < stat_count; ++index) {
    draw_stat(context, row.get_column(index, stat_count, 9), stats[index]);
  }
}

/// Draws `buttons` at the bottom of `column`, and removes their area from it.
void draw_bottom_buttons(DrawContext& context, Rect& column, std::span<const Button> buttons, std::size_t column_count,
                         float row_height) {
  draw_button_grid(context, column.cut_bottom(get_button_grid_height(buttons.size(), column_count, row_height), kGap),
                   buttons, column_count);
}

HudAreas draw_two_sidebar_layout(DrawContext& context, Rect area, const Hud& hud) {
  // With larger text, the board gives up some of its width.
  const float sidebar_width = kSidebarWidth * (1 + context.canvas.get_text_scale()) / 2;
  const float board_size = std::min(area.height, area.width - 2 * (sidebar_width + kSidebarGap));
  Rect board = area.clamp_size(board_size + 2 * (sidebar_width + kSidebarGap), board_size);
  Rect left = board.cut_left(sidebar_width, kSidebarGap);
  Rect right = board.cut_right(sidebar_width, kSidebarGap);
  const std::span<const Button> buttons{hud.buttons};
  const std::size_t left_button_count =
      buttons.size() < 3 ? 0 : std::min<std::size_t>(buttons.size() / 2, hud.stats.size() > 2 ? 2 : 3);
  draw_bottom_buttons(context, left, buttons.first(left_button_count), 1, kButtonHeight);
  draw_bottom_buttons(context, right, buttons.subspan(left_button_count), 1, kButtonHeight);
  const float subtitle_height =
      context.canvas.has_larger_text()
          ? context.canvas.measure_text_height(hud.subtitle, left.width, make_subtitle_style(context, false))
          : 30;
  draw_title(context, left.cut_top(66 + subtitle_height, 22), hud);
  const float height = std::min(94.0F, left.get_row(0, std::max(1, static_cast<int>(hud.stats.size())), kGap).height);
  for (const HudStat& stat : hud.stats) {
    draw_stat(context, left.cut_top(height, kGap), stat);
  }
  right.height = std::min(right.height, hud.max_panel_height);
  return {.board = board, .panel = right, .spare_area = left};
}

HudAreas draw_one_sidebar_layout(DrawContext& context, Rect area, const Hud& hud) {
  constexpr float kBoardGap = 20;
  const float text_scale = context.canvas.get_text_scale();
  // The sidebar takes the width that the board leaves, until two columns of buttons have room for their keys.
  const float sidebar_width = std::clamp(area.width - area.height - kBoardGap, kSidebarWidth * text_scale, 330.0F);
  const float board_size = std::min(area.height, area.width - sidebar_width - kBoardGap);
  area = area.clamp_size(board_size + sidebar_width + kBoardGap, std::max(board_size, 560.0F));
  Rect column = area.cut_right(sidebar_width, kBoardGap);
  const std::size_t max_button_column_count = text_scale > 1 ? 3 : 2;
  const std::size_t button_column_count = hud.has_panel || hud.buttons.size() > 4 ? max_button_column_count : 1;
  draw_bottom_buttons(context, column, hud.buttons, button_column_count, 44);
  draw_title(context, column.cut_top(60, 10), hud);
  const std::span<const HudStat> stats{hud.stats};
  const std::size_t column_count = hud.has_panel ? 2 : 1;
  for (std::size_t first = 0; first < stats.size(); first += column_count) {
    draw_stat_row(context, column.cut_top(62, kGap),
                  stats.subspan(first, std::min(column_count, stats.size() - first)));
  }
  return {area.fit_aspect(1), column};
}

HudAreas draw_stacked_layout(DrawContext& context, Rect area, const Hud& hud) {
  constexpr float kMaxBoardMargin = 74;
  const float spare_height = area.height - area.width;
  const bool is_very_tall = spare_height > 480;
  const float panel_height = std::max(is_very_tall ? 76.0F : 0.0F, 60 * context.canvas.get_text_scale());
  const float reserved_panel_height = hud.has_panel ? panel_height + kGap : 0;
  const bool is_tall = spare_height - reserved_panel_height > 300;
  const float header_height = is_tall ? 96 + kGap + 90 : 60;
  const std::size_t button_column_count =
      is_very_tall && hud.buttons.size() > 4 ? 3 : std::max<std::size_t>(1, hud.buttons.size());
  const float button_height = is_tall ? 60 : 46;
  const float hud_height = header_height +
                           get_button_grid_height(hud.buttons.size(), button_column_count, button_height) + 2 * kGap +
                           reserved_panel_height;
  const float board_size = std::min(area.width, area.height - hud_height);
  area = area.clamp_size(std::max(board_size, 568.0F), board_size + hud_height + kMaxBoardMargin);

  Rect top = area.cut_top(header_height, kGap);
  const float title_fraction = (hud.stats.size() > 2 ? 0.36F : 0.44F) / context.canvas.get_text_scale();
  draw_title(context, is_tall ? top.cut_top(96, kGap) : top.cut_left(top.width * title_fraction, 10), hud);
  draw_stat_row(context, top, hud.stats);
  draw_bottom_buttons(context, area, hud.buttons, button_column_count, button_height);
  const Rect panel = hud.has_panel ? area.cut_bottom(panel_height, kGap) : Rect{};
  // The spare height is a part of the board's area, so that a game can cut a row from it without shrinking its board.
  return {area.clamp_size(board_size, area.height), panel, true, top};
}

}  // namespace

HudAreas draw_hud(DrawContext& context, const Hud& hud) {
  const Rect bounds = context.canvas.get_bounds();
  if (bounds.width >= 1150) {
    return draw_two_sidebar_layout(context, bounds.inset(40, 44), hud);
  }
  if (bounds.width >= bounds.height * 1.2F) {
    return draw_one_sidebar_layout(context, bounds.inset(18, std::max(18.0F, (bounds.height - 640) / 2)), hud);
  }
  return draw_stacked_layout(context, bounds.inset(16, context.canvas.has_larger_text() ? 21 : 16), hud);
}

}  // namespace brolly::ui
