#include "ui/layout.hpp"

#include <algorithm>
#include <variant>

#include "ui/page_art.hpp"
#include "ui/page_step.hpp"

namespace brolly::ui {
namespace {

constexpr float kBackButtonWidth = 140;

}  // namespace

Rect get_content_area(const DrawContext& context) {
  const Rect bounds = context.canvas.get_bounds();
  const float x_margin = std::clamp((bounds.width - 500) * 0.08F, 20.0F, 64.0F);
  const float y_margin = std::clamp((bounds.height - 500) * 0.18F, 20.0F, 40.0F);
  return bounds.inset(x_margin, y_margin).clamp_size(1280, 1300);
}

Rect get_title_area(const DrawContext& context) {
  Rect header = get_content_area(context).cut_top(kButtonHeight);
  header.cut_left(kBackButtonWidth, 20);
  return header;
}

Rect begin_page(DrawContext& context, const LocalisedText& title, const std::function<void()>& on_back,
                bool should_fill_background) {
  if (should_fill_background) {
    draw_page_background(context);
  }
  Rect area = get_content_area(context);
  // Back is on the left, so that it is never where the launcher has Quit.
  draw_button(context, area.cut_top(kButtonHeight, 20).cut_left(kBackButtonWidth),
              {.label = tr("Back"), .shortcut = Command::back, .on_activate = on_back});
  context.canvas.draw_text(
      title, get_title_area(context).inset(0, context.canvas.has_larger_text() ? -16 : 0),
      {.size = area.width < 700 ? 28.0F : 38.0F, .colour = context.theme.text, .weight = FontWeight::heavy});
  return area;
}

Rect begin_dialog(DrawContext& context, Size content_size) {
  return begin_dialog(context, content_size, context.canvas.get_bounds().inset(12));
}

Rect begin_dialog(DrawContext& context, Size content_size, Rect area) {
  constexpr float kPadding = 28;
  const Rect panel = area.clamp_size(content_size.width + 2 * kPadding, content_size.height + 2 * kPadding);
  draw_dialog_panel(context, panel);
  context.is_on_surface = true;
  return panel.inset(kPadding);
}

void draw_segmented_control(DrawContext& context, Rect row, std::span<const LocalisedText> labels, int selected_index,
                            const std::function<void(int)>& on_select) {
  const auto option_count = static_cast<int>(labels.size());
  const Colour base_colour = context.is_on_surface ? context.theme.inset_surface : context.theme.surface;
  const float option_gap = context.canvas.has_larger_text() ? 6 : 9;
  const float label_padding = context.canvas.has_larger_text() ? 4 : 6;
  std::vector<float> widths;
  for (const LocalisedText& label : labels) {
    widths.push_back(context.canvas.measure_text_width(label, {.size = 17}) + 2 * label_padding);
  }
  const float total_width = row.width - option_gap * static_cast<float>(option_count - 1);
  if (std::ranges::all_of(widths,
                          [&](float width) { return width * static_cast<float>(option_count) <= total_width; })) {
    std::ranges::fill(widths, 0.0F);
  }
  // Each option has an equal share of the width that is spare, and a proportional share of any that is lacking.
  const float width_sum = std::ranges::fold_left(widths, 0.0F, std::plus{});
  for (float& width : widths) {
    width = width_sum <= total_width ? width + (total_width - width_sum) / static_cast<float>(option_count)
                                     : width * total_width / width_sum;
  }
  for (int index = 0; index < option_count; ++index) {
    const ButtonSurface button_surface = draw_card_button(
        context, {.bounds = row.cut_left(widths[index], option_gap), .on_activate = [=] { on_select(index); }},
        index == selected_index ? context.theme.text : base_colour, 12);
    context.canvas.draw_text(labels[index], button_surface.inset(label_padding, 0),
                             {.size = 17,
                              .colour = index == selected_index ? context.theme.background : context.theme.text,
                              .align = TextAlign::centre});
  }
}

Pager::Page Pager::draw(DrawContext& context, Rect area, int item_count, float row_height, int column_count) {
  const auto count_rows = [&](Rect available_area) {
    return std::max(1, static_cast<int>((available_area.height + kGap) / row_height));
  };
  const bool is_single_page = item_count <= count_rows(area) * column_count;
  const Rect footer =
      is_single_page
          ? Rect{}
          : area.cut_bottom(kFooterHeight, kGap).clamp_size(480 * context.canvas.get_text_scale(), kFooterHeight);
  const int row_count = count_rows(area);
  page_count_ = std::max(1, (item_count + row_count * column_count - 1) / (row_count * column_count));
  page_index_ = std::clamp(page_index_, 0, page_count_ - 1);
  if (!is_single_page) {
    const auto draw_page_button = [&](int column, int step, Command shortcut) {
      draw_button(context, footer.get_column(column, 3, kGap),
                  {.label = step < 0 ? tr("Previous") : tr("Next"), .shortcut = shortcut, .on_activate = [this, step] {
                     page_index_ = (page_index_ + step + page_count_) % page_count_;
                   }});
    };
    draw_page_button(0, -1, Command::undo);
    draw_page_button(2, 1, Command::redo);
    context.canvas.draw_text(LocalisedText::from_format("{} / {}", {page_index_ + 1, page_count_}),
                             footer.get_column(1, 3, kGap),
                             {.colour = context.theme.muted_text, .align = TextAlign::centre});
  }
  const int first_index = page_index_ * row_count * column_count;
  const int end_index = std::min(item_count, first_index + row_count * column_count);
  return {area, first_index, end_index, row_count, column_count, row_height};
}

Rect Pager::Page::get_item_rect(int index) const {
  const int row = (index - first_index) / column_count;
  const Rect row_rect{area.x, area.y + row_height * static_cast<float>(row), area.width, row_height - kGap};
  return row_rect.get_column((index - first_index) % column_count, column_count, kGap);
}

void Pager::handle_gesture(const Gesture& gesture) {
  if (const auto step = find_scroll_step(gesture)) {
    page_index_ = std::clamp(page_index_ + *step, 0, page_count_ - 1);
  }
}

}  // namespace brolly::ui
