#pragma once

#include <chrono>
#include <vector>

#include "app/screens/navigator.hpp"
#include "app/screens/records_page.hpp"
#include "app/session/game_controller.hpp"

namespace brolly::app {

/// A tab for each game and one for the achievements. A wide window lists a tab's pages beside the selected one, and a
/// narrow one steps through them.
class RecordsScreen final : public ui::Screen {
 public:
  /// `utc_offset` is that of the player's time zone.
  RecordsScreen(Navigator& navigator, GameControllers& controllers, const AchievementTracker& arcade_progress,
                DataLoader& loader, std::chrono::seconds utc_offset);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;

 private:
  void select_tab(int tab_index);
  void draw_tabs(ui::DrawContext& context, Rect row);
  void draw_page_list(ui::DrawContext& context, Rect area);
  /// Fills the space below a short list.
  void draw_illustration(ui::DrawContext& context, Rect rect);
  void draw_page_row(ui::DrawContext& context, Rect rect, int index);
  /// The buttons move the selection to the previous or next multiple of `stride`, and wrap around.
  void draw_stepper(ui::DrawContext& context, Rect row, const LocalisedText& title, int stride);
  [[nodiscard]] bool is_achievements_tab() const { return tab_index_ == std::ssize(controllers_); }
  [[nodiscard]] int count_pages() const { return static_cast<int>(pages_.size()); }

  Navigator& navigator_;
  GameControllers& controllers_;
  const AchievementTracker& arcade_progress_;
  DataLoader& loader_;
  std::chrono::seconds utc_offset_;
  int tab_index_ = 0;
  /// Empty while the tab is loading.
  std::vector<RecordsPage> pages_;
  int page_index_ = 0;
  LoadHandle load_;
};

}  // namespace brolly::app
