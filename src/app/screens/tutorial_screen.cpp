#include "app/screens/tutorial_screen.hpp"

#include <algorithm>

#include "app/screens/page_rows.hpp"

namespace brolly::app {
namespace {

constexpr float kTutorialPadding = 12;
constexpr float kTutorialTextGap = 18;
/// The share of a card's width that its picture has when it is beside the text.
constexpr float kTutorialPictureFraction = 0.46F;

ui::TextStyle make_tutorial_text_style(const ui::DrawContext& context) {
  return {.size = 17, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium};
}

float get_tutorial_title_height(const ui::DrawContext& context) { return 34 * context.canvas.get_text_scale(); }

/// Returns the height of the title and the text of `page`.
float measure_tutorial_text(ui::DrawContext& context, float width, const games::TutorialPage& page) {
  return get_tutorial_title_height(context) +
         context.canvas.measure_paragraph_height(page.get_text(context), width, make_tutorial_text_style(context));
}

/// If `is_stacked`, the picture is above the text, and otherwise beside it.
void draw_tutorial_page(ui::DrawContext& context, Rect card, const games::TutorialPage& page, bool is_stacked) {
  ui::draw_panel(context, card);
  Rect picture_rect = card.inset(kTutorialPadding);
  Rect text_rect = picture_rect;
  if (is_stacked) {
    text_rect = picture_rect.cut_bottom(measure_tutorial_text(context, picture_rect.width - 12, page), 6).inset(6, 0);
    picture_rect = picture_rect.clamp_size(2 * picture_rect.height, picture_rect.height);
  } else {
    picture_rect = text_rect.cut_left(text_rect.width * kTutorialPictureFraction, kTutorialTextGap);
    text_rect = text_rect.clamp_size(text_rect.width, measure_tutorial_text(context, text_rect.width, page));
  }
  ui::draw_clipped_image(context, picture_rect, context.theme.surface,
                         [&] { page.draw_illustration(context, picture_rect); });
  context.canvas.draw_text(page.title, text_rect.cut_top(get_tutorial_title_height(context)),
                           {.size = 21, .colour = context.theme.text});
  context.canvas.draw_paragraph(page.get_text(context), text_rect, make_tutorial_text_style(context));
}

}  // namespace

void TutorialScreen::draw(ui::DrawContext& context) {
  constexpr float kMinRowHeight = 186;
  constexpr float kMinStackedRowHeight = 400;
  context.focus.give_initial_focus_to_next();
  const Rect area = ui::begin_page(context, tr("How to play"), make_back_action(navigator_));
  const int column_count = area.width > 1050 ? 2 : 1;
  const auto page_count = static_cast<int>(pages_.size());
  const float content_width = area.get_column(0, column_count, ui::kGap).width - 2 * kTutorialPadding;
  const float picture_width = content_width * kTutorialPictureFraction;
  float content_height = picture_width / 2;
  for (const games::TutorialPage& page : pages_) {
    content_height = std::max(content_height,
                              measure_tutorial_text(context, content_width - picture_width - kTutorialTextGap, page));
  }
  constexpr float kRowMargin = 2 * kTutorialPadding + ui::kGap;
  const int row_count = (page_count + column_count - 1) / column_count;
  const float min_row_height = std::max(content_height + kRowMargin, kMinRowHeight);
  const float single_page_row_height = area.get_row(0, row_count, ui::kGap).height + ui::kGap - 1;
  const PageRows rows = single_page_row_height >= min_row_height ? PageRows{row_count, single_page_row_height}
                                                                 : compute_page_rows(area, min_row_height, row_count);
  // Beside its text, a picture is at most square. A single row of such cards would leave the page half empty.
  const bool is_stacked = content_height > picture_width || rows.count == 1;
  const float row_height =
      is_stacked ? std::min(compute_page_rows(area, kMinStackedRowHeight, row_count).height, content_width)
                 : std::min(rows.height, picture_width + kRowMargin);
  const ui::Pager::Page page = pager_.draw(context, area, page_count, row_height, column_count);
  for (int index = page.first_index; index < page.end_index; ++index) {
    draw_tutorial_page(context, page.get_item_rect(index), pages_[index], is_stacked);
  }
}

ui::Button make_tutorial_button(Navigator& navigator, const games::GameInfo& info) {
  return {.label = tr("How to play"), .icon = "help", .shortcut = Command::help, .on_activate = [&] {
            navigator.push_screen(std::make_unique<TutorialScreen>(navigator, info.tutorial_pages));
          }};
}

}  // namespace brolly::app
