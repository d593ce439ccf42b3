#pragma once

#include <optional>
#include <vector>

#include "app/screens/navigator.hpp"
#include "app/session/game_controller.hpp"
#include "core/tween.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// Lists the saved games of one kind that can be resumed, which makes a restart reversible. It loads the ids of them
/// all, and the rows of one page.
class RecentGamesScreen final : public ui::Screen {
 public:
  /// Dates are shown in the time zone with `utc_offset`.
  RecentGamesScreen(Navigator& navigator, GameController& controller, DataLoader& loader,
                    std::chrono::seconds utc_offset);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override {
    return ui::redraw_if(needs_page_load() || fade_in_.is_running());
  }
  void on_resume() override { load_list(); }

 private:
  struct Entry {
    storage::SavedGameRow saved_game;
    /// Empty if the config or the state is invalid.
    std::optional<games::GameConfig> config;
    games::GamePreview preview;
  };

  /// Indices into `ids_`.
  struct IndexRange {
    int first_index = 0;
    int end_index = 0;
  };

  [[nodiscard]] bool needs_page_load() const;
  void load_list();
  void load_page();
  void set_entries(const std::vector<storage::SavedGameRow>& saved_games);
  void confirm_discard(storage::SavedGameId id);

  [[nodiscard]] LocalisedText format_summary(const Entry& entry) const;
  void draw_entry(ui::DrawContext& context, Rect rect, const Entry& entry);
  void draw_thumbnail(ui::DrawContext& context, Rect rect, const Entry& entry) const;
  void draw_entry_text(ui::DrawContext& context, Rect rect, const Entry& entry) const;

  Navigator& navigator_;
  GameController& controller_;
  DataLoader& loader_;
  std::chrono::seconds utc_offset_;
  ui::Pager pager_;
  /// Empty until it has loaded.
  std::optional<std::vector<storage::SavedGameId>> ids_;
  std::vector<Entry> entries_;
  IndexRange visible_range_;
  IndexRange requested_range_;
  Tween fade_in_;
  LoadHandle list_load_;
  LoadHandle page_load_;
};

}  // namespace brolly::app
