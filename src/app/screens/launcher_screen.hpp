#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/screens/navigator.hpp"
#include "app/screens/today_panel.hpp"
#include "app/services/date_watcher.hpp"
#include "app/session/game_controller.hpp"
#include "app/session/profile_session.hpp"

namespace brolly::app {

/// The root screen: a card for each game, and today's challenges.
class LauncherScreen final : public ui::Screen {
 public:
  LauncherScreen(Navigator& navigator, GameControllers& controllers, DataLoader& loader, DailyShareService& daily_share,
                 const PlatformServices& platform, const ProfileSession& profiles);

  void draw(ui::DrawContext& context) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;
  void on_resume() override { load_summary(); }

 private:
  struct GameData {
    std::optional<storage::SavedGameRow> last_game;
    std::vector<storage::VariantStats> stats;
  };

  struct Card {
    GameController* controller = nullptr;
    LocalisedText status;
    LocalisedText best_score;
    std::int64_t play_order = 0;
    bool is_finished_daily = false;
  };

  void load_summary();
  void set_cards(const std::vector<GameData>& games);
  [[nodiscard]] static Card make_card(GameController& controller, const GameData& data);
  void draw_header(ui::DrawContext& context, Rect header);
  void draw_card(ui::DrawContext& context, Rect rect, const Card& card, bool is_last_played) const;

  Navigator& navigator_;
  GameControllers& controllers_;
  DataLoader& loader_;
  const ProfileSession& profiles_;
  DateWatcher date_watcher_;
  std::vector<Card> cards_;
  TodayPanel today_panel_;
  bool has_loaded_cards_ = false;
  bool should_reset_focus_ = false;
  LoadHandle load_;
};

}  // namespace brolly::app
