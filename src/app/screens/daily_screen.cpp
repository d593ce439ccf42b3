#include "app/screens/daily_screen.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "app/screens/daily_card.hpp"
#include "app/screens/medal_track.hpp"
#include "ui/layout.hpp"

namespace brolly::app {
namespace {

namespace chrono = std::chrono;

chrono::year_month get_month(Date date) {
  const chrono::year_month_day day{date};
  return day.year() / day.month();
}

}  // namespace

DailyScreen::DailyScreen(Navigator& navigator, GameControllers& controllers, DataLoader& loader,
                         DailyShareService& daily_share, const PlatformServices& platform)
    : navigator_(navigator),
      controllers_(controllers),
      daily_share_(daily_share),
      date_watcher_(platform),
      today_(date_watcher_.get_date()),
      overview_(controllers, loader) {
  select_date(today_);
}

void DailyScreen::update(Duration elapsed) {
  overview_.update(elapsed);
  if (date_watcher_.poll_date_change()) {
    // A selection of today follows the date, and another selection stays.
    const bool was_today_selected = selected_date_ == today_;
    today_ = date_watcher_.get_date();
    select_date(was_today_selected ? today_ : selected_date_);
  }
}

ui::RedrawDelay DailyScreen::get_redraw_delay() const {
  return std::min(date_watcher_.get_redraw_delay(), overview_.get_redraw_delay());
}

void DailyScreen::select_date(Date date) {
  selected_date_ = std::clamp(date, Date{}, std::max(Date{}, today_));
  const chrono::year_month month = get_month(selected_date_);
  overview_.load_dates(month / 1, month / chrono::last, date_watcher_.get_time());
  overview_.prefetch_pars(selected_date_);
}

void DailyScreen::change_month(int month_offset) {
  select_date((get_month(selected_date_) + chrono::months{month_offset}) / chrono::last);
}

void DailyScreen::draw_day_panel(ui::DrawContext& context, Rect area) {
  const bool is_compact = area.height < 300;
  Rect heading = area.cut_top(is_compact ? 40 : 48, 12);
  ui::draw_button(
      context,
      heading.cut_right(area.width < 520 * context.canvas.get_text_scale() ? heading.height * 1.15F
                                                                           : 190 * context.canvas.get_text_scale(),
                        ui::kGap),
      {.label = tr("Copy result"),
       .icon = "copy",
       .on_activate = [this] { daily_share_.copy_results(selected_date_); },
       .is_enabled = overview_.count_done_games(selected_date_) > 0});
  const LocalisedText day =
      selected_date_ == today_ ? tr("Today") : LocalisedText::from_date(selected_date_, DateStyle::day_month);
  heading.cut_left(context.canvas.draw_text(
                       day, heading, {.size = 24, .colour = context.theme.text, .weight = ui::FontWeight::heavy}),
                   16);
  if (overview_.get_streak_day_count() > 0) {
    ui::draw_icon(context, "flame", heading.cut_left(22, 6), ui::kCoral);
    context.canvas.draw_text(format_streak(overview_.get_streak_day_count()), heading.inset(0, -4),
                             {.colour = context.theme.warning});
  }
  const auto game_count = static_cast<int>(controllers_.size());
  bool is_focus_assigned = false;
  for (int index = 0; index < game_count; ++index) {
    GameController& controller = controllers_[index];
    const DailyEntry entry = overview_.get_entry(controller, selected_date_);
    if (!entry.is_done() && !std::exchange(is_focus_assigned, true)) {
      context.focus.give_initial_focus_to_next();
    }
    draw_daily_card(context, area.get_row(index, game_count, is_compact ? 10 : ui::kGap), controller, selected_date_,
                    entry);
  }
}

void DailyScreen::draw_date_medals(ui::DrawContext& context, Rect area, Date date) const {
  const auto get_size = [&](int column_count) {
    const int row_count = (static_cast<int>(controllers_.size()) + column_count - 1) / column_count;
    return std::min(
        {area.height / static_cast<float>(row_count), area.width / static_cast<float>(column_count), 26.0F});
  };
  const int column_count = std::ranges::max({static_cast<int>(controllers_.size()), 2}, {}, get_size);
  const float size = get_size(column_count);
  const int done_count = overview_.count_done_games(date);
  const int row_count = (done_count + column_count - 1) / column_count;
  area = area.clamp_size(area.width, size * static_cast<float>(row_count));
  Rect row;
  for (int index = 0; GameController& controller : controllers_) {
    const DailyEntry entry = overview_.get_entry(controller, date);
    if (!entry.is_done()) {
      continue;
    }
    if (index % column_count == 0) {
      row = area.cut_top(size).clamp_size(size * static_cast<float>(std::min(column_count, done_count - index)), size);
    }
    ++index;
    if (const std::optional<games::Medal> medal = entry.find_medal()) {
      draw_medal(context.canvas, row.cut_left(size), *medal);
    } else {
      ui::draw_icon(context, "check", row.cut_left(size).scale_by(0.8F),
                    date == selected_date_ ? context.theme.background : context.theme.positive);
    }
  }
}

void DailyScreen::draw_date(ui::DrawContext& context, Rect rect, Date date) {
  const int done_count = overview_.count_done_games(date);
  const bool is_selected = date == selected_date_;
  const Colour base_colour = mix(context.theme.surface, done_count > 0 ? ui::kGold : context.theme.inset_surface,
                                 done_count > 0 ? 0.16F : 0.5F);
  const ui::ButtonSurface surface = ui::draw_card_button(
      context, {.bounds = rect, .on_activate = [this, date] { select_date(date); }, .is_enabled = date <= today_},
      is_selected ? context.theme.text : base_colour.scale_alpha(date <= today_ ? 1 : 0), 10);
  const Colour text_colour =
      is_selected ? context.theme.background : context.theme.text.scale_alpha(date <= today_ ? 1 : 0.35F);
  Rect number_rect = surface.inset(1, 2);
  if (done_count > 0) {
    const bool is_flat = rect.height < 40;
    draw_date_medals(context,
                     is_flat ? number_rect.cut_right(number_rect.width - 20 * context.canvas.get_text_scale())
                             : number_rect.cut_bottom(number_rect.height * (rect.height > 60 ? 0.6F : 0.5F)),
                     date);
  }
  context.canvas.draw_text(
      unsigned{chrono::year_month_day{date}.day()}, number_rect,
      {.size = rect.height < 36 ? 14.0F : 18.0F, .colour = text_colour, .align = ui::TextAlign::centre});
}

void DailyScreen::draw_calendar(ui::DrawContext& context, Rect card) {
  ui::draw_panel(context, card);
  context.is_on_surface = true;
  const bool is_compact = card.height < 340;
  Rect content = card.inset(is_compact ? 10 : 18);
  const chrono::year_month month = get_month(selected_date_);
  Rect heading = content.cut_top(is_compact ? 32 : 44, 6);
  ui::draw_button(context, heading.cut_left(56),
                  {.label = LocalisedText::from_verbatim("←"), .on_activate = [this] { change_month(-1); }});
  ui::draw_button(context, heading.cut_right(56),
                  {.label = LocalisedText::from_verbatim("→"),
                   .on_activate = [this] { change_month(1); },
                   .is_enabled = month < get_month(today_)});
  context.canvas.draw_text(LocalisedText::from_date(month / 1, DateStyle::month_year), heading,
                           {.size = 21, .colour = context.theme.text, .align = ui::TextAlign::centre});

  const float gap = is_compact ? 5 : 8;
  const Date first_date = month / 1;
  const auto first_column =
      static_cast<int>((chrono::weekday{first_date} - context.canvas.get_first_weekday()).count());
  const Rect names = content.cut_top(is_compact ? 20 : 32);
  for (int column = 0; column < 7; ++column) {
    context.canvas.draw_text(
        LocalisedText::from_date(first_date + chrono::days{column - first_column}, DateStyle::weekday),
        names.get_column(column, 7, gap).inset(1 - gap / 2, 0),
        {.size = 14, .colour = context.theme.muted_text, .align = ui::TextAlign::centre});
  }
  const auto day_count = static_cast<int>(unsigned{(month / chrono::last).day()});
  const int week_count = (first_column + day_count + 6) / 7;
  for (int day = 0; day < day_count; ++day) {
    draw_date(context,
              content.get_row((first_column + day) / 7, week_count, gap).get_column((first_column + day) % 7, 7, gap),
              first_date + chrono::days{day});
  }
}

void DailyScreen::draw(ui::DrawContext& context) {
  Rect area = ui::begin_page(context, tr("Daily challenge"), make_back_action(navigator_));
  const bool is_landscape = area.width > area.height * 1.4F;
  area.height = std::min(area.height, is_landscape ? 560.0F : 1140.0F);
  draw_day_panel(context, is_landscape ? area.cut_left(area.width * 0.5F, 22) : area.cut_top(area.height * 0.45F, 16));
  draw_calendar(context, area);
}

}  // namespace brolly::app
