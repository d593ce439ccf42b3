#include "app/screens/action_list.hpp"

#include <algorithm>

#include "ui/page_art.hpp"

namespace brolly::app {
namespace {

constexpr float kPadding = 12;
constexpr float kPictureGap = 16;
constexpr float kSmallPictureSize = 50;
constexpr float kChevronSize = 18;
constexpr float kSmallActionRowHeight = 92;
constexpr float kLargeActionRowHeight = 190;
constexpr float kMaxActionRowHeight = 250;

int get_column_count(Rect area) { return area.width > 1050 ? 2 : 1; }

ui::TextStyle with_colour(ui::TextStyle style, Colour colour) {
  style.colour = colour;
  return style;
}

void draw_row(ui::DrawContext& context, Rect rect, const ActionRow& row, bool is_large) {
  ui::Canvas& canvas = context.canvas;
  const ui::ButtonSurface surface = ui::draw_card_button(
      context, {.bounds = rect, .on_activate = row.on_activate, .is_enabled = row.is_enabled}, context.theme.surface);
  Rect content = surface.inset(kPadding, 11);
  const auto opacity_scope = canvas.push_opacity(row.is_enabled ? 1 : 0.45F);
  const Rect picture =
      content.cut_left(is_large ? content.height : kSmallPictureSize, is_large ? 24 : kPictureGap).fit_aspect(1);
  if (row.draw_picture) {
    ui::draw_clipped_image(context, picture, surface.colour, [&] { row.draw_picture(context, picture); });
  } else {
    ui::draw_icon_tile(context, row.icon, picture, row.icon_colour);
  }
  ui::draw_icon(context, "chevron", content.cut_right(kChevronSize, kPadding), context.theme.muted_text);

  const ui::TextStyle title_style =
      is_large ? ui::TextStyle{.size = 26, .weight = ui::FontWeight::heavy} : kActionTitleStyle;
  const float title_height = 1.5F * title_style.size * canvas.get_text_scale();
  ui::TextStyle description_style = with_colour(kActionDescriptionStyle, context.theme.muted_text);
  description_style.size += is_large ? 2 : 0;
  const float description_height = canvas.measure_paragraph_height(row.description, content.width, description_style);
  content = content.clamp_size(content.width, title_height + description_height);
  canvas.draw_text(row.title, content.cut_top(title_height), with_colour(title_style, context.theme.text));
  canvas.draw_text(row.description, content, description_style);
}

}  // namespace

float get_action_text_width(Rect area) {
  return area.get_column(0, get_column_count(area), ui::kGap).width - 3 * kPadding - kSmallPictureSize - kPictureGap -
         kChevronSize;
}

void draw_action_list(ui::DrawContext& context, Rect area, ui::Pager& pager, const LocalisedText& introduction,
                      std::span<const ActionRow> rows, ActionRowSize row_size) {
  const ui::TextStyle style{.size = 18, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium};
  const float introduction_height = context.canvas.measure_paragraph_height(introduction, area.width, style);
  context.canvas.draw_paragraph(introduction, area.cut_top(introduction_height, 20), style);

  const auto item_count = static_cast<int>(rows.size());
  const int column_count = get_column_count(area);
  const int row_count = (item_count + column_count - 1) / column_count;
  const bool is_large = row_size == ActionRowSize::large_if_possible &&
                        area.height >= kLargeActionRowHeight * static_cast<float>(row_count);
  const float large_row_height = std::min(area.height / static_cast<float>(row_count),
                                          column_count == 1 ? kMaxActionRowHeight : kLargeActionRowHeight);
  const ui::Pager::Page page =
      pager.draw(context, area, item_count,
                 is_large ? large_row_height : kSmallActionRowHeight * context.canvas.get_text_scale(), column_count);
  context.focus.give_initial_focus_to_next();
  for (int index = page.first_index; index < page.end_index; ++index) {
    draw_row(context, page.get_item_rect(index), rows[index], is_large);
  }
}

}  // namespace brolly::app
