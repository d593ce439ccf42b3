#include "app/screens/records_screen.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "app/screens/achievements_page.hpp"
#include "app/screens/statistics_pages.hpp"
#include "app/screens/top_ten_pages.hpp"
#include "ui/layout.hpp"
#include "ui/page_art.hpp"
#include "ui/page_step.hpp"

namespace brolly::app {
namespace {

constexpr float kStepperHeight = 44;
constexpr float kMinIllustrationHeight = 155;

/// `step` is -1 for the previous page and 1 for the next.
void draw_step_button(ui::DrawContext& context, Rect rect, int step, std::function<void()> on_activate) {
  const Command shortcut = step < 0 ? Command::undo : Command::redo;
  Rect content =
      ui::draw_card_button(context, {.bounds = rect, .on_activate = std::move(on_activate), .shortcut = shortcut},
                           context.theme.surface, 14)
          .inset(8, 0);
  content.cut_right(ui::draw_key_hint(context, content, shortcut, context.theme.text));
  ui::draw_icon(context, "chevron", content.clamp_size(20, 20), context.theme.text, step < 0 ? 180 : 0);
}

}  // namespace

RecordsScreen::RecordsScreen(Navigator& navigator, GameControllers& controllers,
                             const AchievementTracker& arcade_progress, DataLoader& loader,
                             std::chrono::seconds utc_offset)
    : navigator_(navigator),
      controllers_(controllers),
      arcade_progress_(arcade_progress),
      loader_(loader),
      utc_offset_(utc_offset) {
  select_tab(0);
}

void RecordsScreen::select_tab(int tab_index) {
  tab_index_ = tab_index;
  page_index_ = 0;
  pages_.clear();
  load_.reset();
  if (is_achievements_tab()) {
    for (GameController& controller : controllers_) {
      if (!controller.get_info().achievements.empty()) {
        pages_.push_back(make_achievements_page(controller.get_info().title, controller.get_progress()));
      }
    }
    pages_.push_back(make_achievements_page(tr("Challenges"), arcade_progress_));
    return;
  }
  GameController& controller = controllers_[tab_index];
  // The registry, which owns `info`, outlives the store.
  load_ = loader_.load_async(
      [&info = controller.get_info()](storage::Connection& connection) { return load_game_records(connection, info); },
      [this, &controller](const GameRecords& records) {
        pages_ = make_statistics_pages(controller.get_definition(), controller.get_progress(), records);
        pages_.append_range(make_top_ten_pages(controller.get_definition(), records, utc_offset_));
      });
}

void RecordsScreen::handle_gesture(const Gesture& gesture) {
  if (const auto step = ui::find_scroll_step(gesture); step && !pages_.empty()) {
    page_index_ = std::clamp(page_index_ + *step, 0, count_pages() - 1);
  }
}

void RecordsScreen::draw(ui::DrawContext& context) {
  Rect area = ui::begin_page(context, tr("Records"), make_back_action(navigator_));
  const bool is_wide = area.width > 1000;
  draw_tabs(context, area.cut_top(44, is_wide ? 18 : 12));
  if (pages_.empty()) {
    return;
  }
  const RecordsPage& page = pages_[page_index_];
  if (is_wide) {
    draw_page_list(context, area.cut_left(area.width * 0.32F, 22));
  } else {
    draw_stepper(context, area.cut_top(kStepperHeight, 12),
                 is_achievements_tab() ? LocalisedText::from_format("{} · {}", {page.title, page.summary}) : page.title,
                 1);
  }
  page.draw(context, area);
}

void RecordsScreen::draw_tabs(ui::DrawContext& context, Rect row) {
  std::vector<LocalisedText> labels{std::from_range,
                                    controllers_ | std::views::transform([](const GameController& controller) {
                                      return controller.get_info().title;
                                    })};
  labels.push_back(tr("Achievements"));
  context.focus.give_initial_focus_to_next();
  ui::draw_segmented_control(context, row, labels, tab_index_, [this](int index) { select_tab(index); });
}

void RecordsScreen::draw_page_list(ui::DrawContext& context, Rect area) {
  constexpr float kRowPitch = 54;
  constexpr float kRowGap = 10;
  const auto count_rows = [&] { return std::max(1, static_cast<int>((area.height + kRowGap) / kRowPitch)); };
  if (count_pages() > count_rows()) {
    const Rect footer = area.cut_bottom(kStepperHeight, kRowGap);
    draw_stepper(
        context, footer,
        LocalisedText::from_format("{} / {}", {page_index_ / count_rows() + 1, (count_pages() - 1) / count_rows() + 1}),
        count_rows());
  }
  const int first_index = page_index_ - page_index_ % count_rows();
  const int end_index = std::min(count_pages(), first_index + count_rows());
  for (int index = first_index; index < end_index; ++index) {
    draw_page_row(context, area.cut_top(kRowPitch - kRowGap, kRowGap), index);
  }
  if (area.height >= kMinIllustrationHeight) {
    draw_illustration(context, area.cut_bottom(std::min(area.height - 4, area.width)));
  }
}

void RecordsScreen::draw_illustration(ui::DrawContext& context, Rect rect) {
  if (!is_achievements_tab()) {
    ui::draw_panel(context, rect);
    const Rect picture = rect.inset(8);
    ui::draw_clipped_image(context, picture, context.theme.surface,
                           [&] { controllers_[tab_index_].get_definition().draw_launcher_card(context, picture); });
    return;
  }
  std::vector<const AchievementTracker*> trackers{&arcade_progress_};
  for (GameController& controller : controllers_) {
    trackers.push_back(&controller.get_progress());
  }
  draw_achievement_total(context, rect, trackers);
}

void RecordsScreen::draw_page_row(ui::DrawContext& context, Rect rect, int index) {
  const RecordsPage& page = pages_[index];
  const Colour colour = index == page_index_ ? ui::get_highlight_colour(context.theme) : context.theme.surface;
  Rect content =
      ui::draw_card_button(context, {.bounds = rect, .on_activate = [this, index] { page_index_ = index; }}, colour, 14)
          .inset(14, 0);
  const ui::TextStyle title_style{.size = 17, .colour = context.theme.text};
  const ui::TextStyle summary_style{.size = 16, .colour = context.theme.text, .weight = ui::FontWeight::medium};
  // The page also shows its summary, so a long title takes the room.
  const float summary_width = context.canvas.measure_text_width(page.summary, summary_style);
  if (context.canvas.measure_text_width(page.title, title_style) + summary_width + 10 <= content.width) {
    context.canvas.draw_text(page.summary, content.cut_right(summary_width, 8), summary_style);
  }
  context.canvas.draw_text(page.title, content, title_style);
}

void RecordsScreen::draw_stepper(ui::DrawContext& context, Rect row, const LocalisedText& title, int stride) {
  constexpr float kStepButtonWidth = 78;
  const int position_count = (count_pages() + stride - 1) / stride;
  for (const int step : {-1, 1}) {
    draw_step_button(context, step < 0 ? row.cut_left(kStepButtonWidth, 10) : row.cut_right(kStepButtonWidth, 10), step,
                     [this, step, stride, position_count] {
                       page_index_ = (page_index_ / stride + step + position_count) % position_count * stride;
                     });
  }
  if (stride == 1) {
    const Rect track = row.cut_bottom(4, 2).clamp_size(22 * static_cast<float>(position_count), 4);
    context.canvas.fill_rounded_rect(track, 2, context.theme.inset_surface);
    const Rect thumb = track.get_column(page_index_, position_count, 0);
    context.canvas.fill_rounded_rect(Rect::from_centre(thumb.get_centre(), std::max(8.0F, thumb.width), 4), 2,
                                     context.theme.positive);
  }
  context.canvas.draw_text(
      title, row,
      {.size = 19, .colour = context.theme.text, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre});
}

}  // namespace brolly::app
