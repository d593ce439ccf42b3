#include "app/screens/mode_card.hpp"

#include <algorithm>
#include <ranges>

#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

constexpr float kModeButtonHeight = 46;
constexpr float kSizeRowHeight = 44;
constexpr float kStatusRowHeight = 24;
constexpr float kModeCardGap = 10;
/// A row omits a description or a status that would be shrunk further.
constexpr float kMinCardTextScale = 0.88F;
/// A column with board sizes is this much wider than the others.
constexpr float kSizesColumnWeight = 1.6F;

float get_size_row_height(const ModeCard& card) { return card.sizes.empty() ? 0 : kSizeRowHeight + kModeCardGap; }

ui::TextStyle make_description_style(const ui::DrawContext& context) {
  return {.size = 16, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium};
}

ui::TextStyle make_title_style(const ui::DrawContext& context, bool is_compact) {
  return {.size = is_compact ? 20.0F : 24.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
}

ui::TextStyle make_status_style(const ui::DrawContext& context, const ModeCard& card) {
  return {.size = 15, .colour = card.buttons.empty() ? context.theme.muted_text : context.theme.positive};
}

float measure_button_width(ui::Canvas& canvas, const ui::Button& button) {
  return std::max(76.0F, canvas.measure_text_width(button.label, {.size = 17}) + 26);
}

/// Returns the width that the buttons of `card` need side by side.
float measure_buttons_width(ui::Canvas& canvas, const ModeCard& card) {
  float width = -kModeCardGap;
  for (const ui::Button& button : card.buttons) {
    width += measure_button_width(canvas, button) + kModeCardGap;
  }
  return std::max(width, 104.0F);
}

void draw_card_picture(ui::DrawContext& context, Rect rect, const ModeCard& card) {
  ui::draw_clipped_image(context, rect, context.theme.surface, [&] {
    card.draw_picture(context, rect);
    if (card.buttons.empty()) {
      context.canvas.fill_rect(rect, context.theme.surface.scale_alpha(0.45F));
    }
  });
}

void draw_level_progress(ui::DrawContext& context, Rect row, LevelProgress progress) {
  row.cut_right(
      context.canvas.draw_text(LocalisedText::from_format("{} / {}", {progress.won_count, progress.level_count}), row,
                               {.size = 15, .colour = context.theme.text, .align = ui::TextAlign::right}),
      10);
  ui::draw_progress_bar(context, row.clamp_size(row.width, 10),
                        static_cast<float>(progress.won_count) / static_cast<float>(progress.level_count), ui::kGold);
}

void draw_size_row(ui::DrawContext& context, Rect row, const ModeCard& card) {
  for (int index = 0; const int size : card.sizes) {
    const bool is_selected = size == card.selected_size;
    const ui::ButtonSurface surface =
        ui::draw_card_button(context,
                             {.bounds = row.get_column(index++, static_cast<int>(card.sizes.size()), 7),
                              .on_activate = std::bind_front(card.on_select_size, size)},
                             is_selected ? context.theme.text : context.theme.inset_surface, 12);
    context.canvas.draw_text(
        LocalisedText::from_format(context.canvas.has_larger_text() ? "{0}×{0}" : "{0} × {0}", {size}),
        surface.inset(2, 0),
        {.size = 17,
         .colour = is_selected ? context.theme.background : context.theme.text,
         .align = ui::TextAlign::centre});
  }
}

/// Two buttons are stacked if `buttons_rect` is high enough. Widgets are identified by their order, so the sizes
/// precede the buttons, whose number depends on the selected size.
void draw_card_controls(ui::DrawContext& context, Rect sizes_rect, Rect buttons_rect, const ModeCard& card) {
  draw_size_row(context, sizes_rect, card);
  if (card.buttons.empty()) {
    ui::draw_icon(context, "lock", buttons_rect.clamp_size(28, 28), context.theme.muted_text);
    return;
  }
  if (card.buttons.size() > 1) {
    const ui::Button& button = card.buttons.back();
    const float scale = buttons_rect.width / measure_buttons_width(context.canvas, card);
    ui::draw_button(context,
                    buttons_rect.height > 2 * kModeButtonHeight
                        ? buttons_rect.cut_bottom(kModeButtonHeight, kModeCardGap)
                        : buttons_rect.cut_right(measure_button_width(context.canvas, button) * scale, kModeCardGap),
                    button);
  }
  ui::draw_button(context, buttons_rect, card.buttons.front());
}

/// The heights of the parts below the picture of a column.
struct ColumnHeights {
  float title = 0;
  float description = 0;
  float status = 0;
  float progress = 0;
  float sizes = 0;
  float buttons = 0;

  [[nodiscard]] float get_total() const { return title + description + status + progress + sizes + buttons; }
};

/// `width` is that of the whole card.
ColumnHeights measure_column(ui::DrawContext& context, float width, const ModeCard& card) {
  ui::Canvas& canvas = context.canvas;
  const float text_width = width - 32;
  const bool are_buttons_stacked = card.buttons.size() > 1 && measure_buttons_width(canvas, card) > width - 24;
  return {
      .title = 36 * canvas.get_text_scale(),
      .description = canvas.measure_paragraph_height(card.description, text_width, make_description_style(context)) + 6,
      .status = card.status.empty()
                    ? 0
                    : canvas.measure_paragraph_height(card.status, text_width, make_status_style(context, card)) + 2,
      .progress = card.progress ? kStatusRowHeight : 0,
      .sizes = get_size_row_height(card),
      .buttons = are_buttons_stacked ? 2 * kModeButtonHeight + kModeCardGap : kModeButtonHeight};
}

void draw_column_card(ui::DrawContext& context, Rect rect, const ModeCard& card, float picture_height) {
  const ColumnHeights heights = measure_column(context, rect.width, card);
  Rect content = rect.inset(10);
  draw_card_picture(context, content.cut_top(picture_height, 6), card);
  content.cut_bottom(4);
  const Rect buttons_rect = content.cut_bottom(heights.buttons, 8).inset(2, 0);
  draw_card_controls(context, content.cut_bottom(heights.sizes).inset(2, kModeCardGap / 2), buttons_rect, card);
  content = content.inset(6, 0);
  if (card.progress) {
    draw_level_progress(context, content.cut_bottom(heights.progress), *card.progress);
  }
  context.canvas.draw_paragraph(card.status, content.cut_bottom(heights.status), make_status_style(context, card));
  context.canvas.draw_text(card.title, content.cut_top(heights.title), make_title_style(context, false));
  context.canvas.draw_paragraph(card.description, content, make_description_style(context));
}

/// Draws the title, and as much of the progress, the status and the description as `rect` has room for, in that order.
void draw_row_text(ui::DrawContext& context, Rect rect, const ModeCard& card) {
  ui::Canvas& canvas = context.canvas;
  ui::TextStyle title_style = make_title_style(context, rect.height < (canvas.has_larger_text() ? 84.0F : 100.0F));
  const ui::TextStyle status_style = make_status_style(context, card);
  ui::TextStyle description_style = make_description_style(context);
  if (rect.height >= 122) {
    title_style.size += 4;
    description_style.size += 2;
  }
  const float title_height = title_style.size * 1.2F * canvas.get_text_scale() + 2;
  float height = title_height + (card.progress ? kStatusRowHeight : 0);
  const float min_scale = canvas.has_larger_text() ? 1 : kMinCardTextScale;
  const float status_width = canvas.measure_text_width(card.status, status_style);
  const bool is_status_beside_title =
      canvas.measure_text_width(card.title, title_style) + 12 + status_width <= rect.width;
  const bool has_status_row = !card.status.empty() && !is_status_beside_title &&
                              status_width * min_scale <= rect.width &&
                              (!card.progress || height + kStatusRowHeight <= rect.height);
  height += has_status_row ? kStatusRowHeight : 0;
  const ui::TextStyle smallest_style{.size = description_style.size * min_scale, .weight = description_style.weight};
  const bool has_description =
      height + canvas.measure_text_height(card.description, rect.width, smallest_style) <= rect.height;
  height += has_description ? canvas.measure_paragraph_height(card.description, rect.width, description_style) : 0;
  rect = rect.clamp_size(rect.width, height);

  Rect heading = rect.cut_top(title_height);
  heading.cut_left(canvas.draw_text(card.title, heading, title_style), 12);
  if (card.progress) {
    draw_level_progress(context, rect.cut_bottom(kStatusRowHeight), *card.progress);
  }
  if (is_status_beside_title || has_status_row) {
    canvas.draw_text(card.status, has_status_row ? rect.cut_bottom(kStatusRowHeight) : heading, status_style);
  }
  if (has_description) {
    canvas.draw_paragraph(card.description, rect, description_style);
  }
}

void draw_row_card(ui::DrawContext& context, Rect rect, const ModeCard& card) {
  Rect content = rect.inset(rect.height < 100 ? 6 : 9);
  const Rect sizes_rect = content.cut_bottom(get_size_row_height(card)).inset(4, kModeCardGap / 2).translate_by({0, 2});
  draw_card_picture(
      context,
      content.cut_left(std::min(content.height * 1.4F / context.canvas.get_text_scale(), content.width * 0.32F), 14),
      card);
  content.cut_right(4);
  const float buttons_width = measure_buttons_width(context.canvas, card);
  const bool are_buttons_below = content.height >= 140;
  const Rect buttons_rect = are_buttons_below ? content.cut_bottom(kModeButtonHeight + 4, 2).cut_right(buttons_width)
                                              : content.cut_right(buttons_width, 12);
  draw_card_controls(context, sizes_rect, buttons_rect.clamp_size(buttons_width, kModeButtonHeight), card);
  draw_row_text(context, content, card);
}

std::vector<Rect> compute_column_bounds(Rect area, std::span<const ModeCard> cards) {
  const auto get_weight = [](const ModeCard& card) { return card.sizes.empty() ? 1 : kSizesColumnWeight; };
  const float unit_width = (area.width - ui::kGap * static_cast<float>(cards.size() - 1)) /
                           std::ranges::fold_left(cards | std::views::transform(get_weight), 0.0F, std::plus{});
  std::vector<Rect> bounds;
  for (const ModeCard& card : cards) {
    bounds.push_back(area.cut_left(unit_width * get_weight(card), ui::kGap));
  }
  return bounds;
}

std::vector<Rect> compute_stacked_bounds(Rect area, int card_count) {
  return {std::from_range, std::views::iota(0, card_count) | std::views::transform([&](int index) {
                             return area.get_row(index, card_count, ui::kGap);
                           })};
}

std::vector<Rect> compute_row_bounds(Rect area, std::span<const ModeCard> cards) {
  constexpr float kMaxRowHeight = 290;
  const int column_count = area.width > 1000 ? 2 : 1;
  const int row_count = (static_cast<int>(cards.size()) + column_count - 1) / column_count;
  Rect shared_area = area;
  for (const ModeCard& card : cards) {
    shared_area.cut_bottom(get_size_row_height(card));
  }
  const float height = std::min(kMaxRowHeight, shared_area.get_row(0, row_count, kModeCardGap).height);
  std::vector<Rect> bounds;
  for (const auto& row_cards : cards | std::views::chunk(column_count)) {
    const Rect row =
        area.cut_top(height + std::ranges::max(row_cards | std::views::transform(get_size_row_height)), kModeCardGap);
    for (int column = 0; column < std::ssize(row_cards); ++column) {
      bounds.push_back(row.get_column(column, column_count, ui::kGap));
    }
  }
  return bounds;
}

}  // namespace

std::vector<Rect> draw_mode_cards(ui::DrawContext& context, Rect area, std::span<const ModeCard> cards) {
  constexpr float kMinColumnWidth = 200;
  const bool is_landscape = area.width > area.height * 1.2F;
  const float min_picture_height = is_landscape ? 130 : 170;
  std::vector<Rect> bounds =
      is_landscape ? compute_column_bounds(area, cards) : compute_stacked_bounds(area, static_cast<int>(cards.size()));
  float picture_height = area.height;
  for (const auto& [rect, card] : std::views::zip(bounds, cards)) {
    picture_height = std::min(picture_height, rect.height - 38 - measure_column(context, rect.width, card).get_total());
  }
  const float min_width = std::ranges::min(bounds, {}, &Rect::width).width;
  const bool are_pictures_on_top = min_width >= kMinColumnWidth && picture_height >= min_picture_height;
  if (!are_pictures_on_top) {
    bounds = compute_row_bounds(area, cards);
  }
  context.is_on_surface = true;
  for (const auto& [rect, card] : std::views::zip(bounds, cards)) {
    ui::draw_panel(context, rect);
    if (are_pictures_on_top) {
      draw_column_card(context, rect, card, picture_height);
    } else {
      draw_row_card(context, rect, card);
    }
  }
  context.is_on_surface = false;
  return bounds;
}

}  // namespace brolly::app
