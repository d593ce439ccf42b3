#pragma once

#include "app/screens/navigator.hpp"
#include "app/services/date_watcher.hpp"
#include "app/session/daily_overview.hpp"
#include "app/session/daily_share_service.hpp"
#include "app/session/game_controller.hpp"

namespace brolly::app {

/// The calendar of daily challenges, with the selected date's games, results and medals.
class DailyScreen final : public ui::Screen {
 public:
  DailyScreen(Navigator& navigator, GameControllers& controllers, DataLoader& loader, DailyShareService& daily_share,
              const PlatformServices& platform);

  void draw(ui::DrawContext& context) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;

 private:
  void select_date(Date date);
  void change_month(int month_offset);
  void draw_day_panel(ui::DrawContext& context, Rect area);
  void draw_calendar(ui::DrawContext& context, Rect card);
  void draw_date_medals(ui::DrawContext& context, Rect area, Date date) const;
  void draw_date(ui::DrawContext& context, Rect rect, Date date);

  Navigator& navigator_;
  GameControllers& controllers_;
  DailyShareService& daily_share_;
  DateWatcher date_watcher_;
  Date today_;
  Date selected_date_;
  /// For the month of `selected_date_`.
  DailyOverview overview_;
};

}  // namespace brolly::app
