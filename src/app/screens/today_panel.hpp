#pragma once

#include "app/screens/navigator.hpp"
#include "app/session/daily_overview.hpp"
#include "app/session/daily_share_service.hpp"

namespace brolly::app {

/// The launcher's panel of today's challenges, with the streak, "Copy result" and the way to the calendar.
class TodayPanel {
 public:
  TodayPanel(Navigator& navigator, GameControllers& controllers, DataLoader& loader, DailyShareService& daily_share)
      : navigator_(navigator), controllers_(controllers), daily_share_(daily_share), overview_(controllers, loader) {}

  void load_results(ZonedTimestamp now);
  void update(Duration elapsed) { overview_.update(elapsed); }
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const { return overview_.get_redraw_delay(); }

  /// Returns the height of the panel in a launcher of `size`.
  [[nodiscard]] float get_height(Size size) const;
  void draw(const ui::DrawContext& launcher_context, Rect rect);

 private:
  void draw_heading(ui::DrawContext& context, Rect row);

  Navigator& navigator_;
  GameControllers& controllers_;
  DailyShareService& daily_share_;
  DailyOverview overview_;
  Date today_;
};

}  // namespace brolly::app
