#include "app/screens/today_panel.hpp"

#include "app/screens/daily_card.hpp"
#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

/// The panel is dark in both themes.
constexpr ui::Theme kTodayTheme = [] {
  ui::Theme theme = ui::kDarkTheme;
  theme.background = rgb(0x282340);
  theme.surface = rgb(0x3d3660);
  theme.inset_surface = theme.background;
  theme.muted_text = rgb(0xc9c1da);
  theme.positive = rgb(0x7fe0d3);
  return theme;
}();

constexpr float kTodayHeadingHeight = 48;
constexpr float kTodayPadding = 12;
constexpr float kTodayRowHeight = 72;

}  // namespace

void TodayPanel::load_results(ZonedTimestamp now) {
  today_ = now.get_date();
  overview_.load_dates(today_, today_, now);
  overview_.prefetch_pars(today_);
}

float TodayPanel::get_height(Size size) const {
  const float heading_height = kTodayHeadingHeight + 3 * kTodayPadding;
  if (size.width < 760 && size.height > 900) {
    return heading_height + static_cast<float>(controllers_.size()) * (kTodayRowHeight + kTodayPadding) - kTodayPadding;
  }
  return heading_height + (size.width < 700 ? 92.0F : 104.0F);
}

void TodayPanel::draw_heading(ui::DrawContext& context, Rect row) {
  const bool is_narrow = row.width < 960;
  const int done_count = overview_.count_done_games(today_);
  ui::draw_button(context, row.cut_right(is_narrow ? 56 : 200 * context.canvas.get_text_scale(), kTodayPadding),
                  {.label = tr("Calendar"),
                   .icon = "calendar",
                   .shortcut = Command::daily,
                   .on_activate = [this] { navigator_.show_daily_calendar(); },
                   .is_in_heading = true});
  if (done_count > 0) {
    ui::draw_button(context, row.cut_right(is_narrow ? 56 : 200 * context.canvas.get_text_scale(), kTodayPadding),
                    {.label = tr("Copy result"),
                     .icon = "copy",
                     .on_activate = [this] { daily_share_.copy_results(today_); },
                     .is_in_heading = true});
  }
  row.cut_left(10);
  context.canvas.draw_text(
      tr("Today’s challenge"), row.cut_top(28),
      {.size = is_narrow ? 20.0F : 23.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  const int day_count = overview_.get_streak_day_count();
  LocalisedText progress = tr("{} of {} done", done_count, controllers_.size());
  if (day_count == 0 && !is_narrow) {
    progress = LocalisedText::from_format("{} · {}", {tr("The same games for everyone"), progress});
  }
  row.cut_left(context.canvas.draw_text(
                   progress, row, {.size = 15, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium}),
               14);
  if (day_count > 0) {
    ui::draw_icon(context, "flame", row.cut_left(17, 5), ui::kGold);
    context.canvas.draw_text(format_streak(day_count), row, {.size = 15, .colour = ui::kGold});
  }
}

void TodayPanel::draw(const ui::DrawContext& launcher_context, Rect rect) {
  ui::DrawContext context{launcher_context.canvas,           kTodayTheme,
                          launcher_context.preferences,      launcher_context.focus,
                          launcher_context.bindings,         launcher_context.device,
                          launcher_context.controller_family};
  context.canvas.fill_rounded_rect(rect, 26, kTodayTheme.background);
  Rect content = rect.inset(kTodayPadding);
  const Rect heading_rect = content.cut_top(kTodayHeadingHeight, kTodayPadding - 2);
  content.cut_bottom(2);
  const auto game_count = static_cast<int>(controllers_.size());
  const bool has_rows = content.height > 2 * kTodayRowHeight;
  for (int index = 0; GameController& controller : controllers_) {
    draw_daily_card(context,
                    has_rows ? content.get_row(index, game_count, kTodayPadding)
                             : content.get_column(index, game_count, kTodayPadding),
                    controller, today_, overview_.get_entry(controller, today_));
    ++index;
  }
  // The focus is a widget index, so the optional "Copy result" must be the last widget.
  draw_heading(context, heading_rect);
}

}  // namespace brolly::app
