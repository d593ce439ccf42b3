#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/screens/app_game_host.hpp"
#include "app/session/daily_share_service.hpp"
#include "games/api/game_view.hpp"

namespace brolly::app {

/// The stack entry of a game in progress. It wraps the game's own GameView, and adds the pause menu, restarting and
/// the result screen.
class GameScreen final : public ui::Screen, public games::GameInstanceHost {
 public:
  GameScreen(Navigator& navigator, GameController& controller, std::unique_ptr<GameSession> session, AppGameHost host,
             ToastQueue& toasts, DailyShareService& daily_share);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;
  [[nodiscard]] bool is_menu() const override { return view_->is_menu(); }
  void on_suspend() override;
  void on_resume() override;
  void on_interrupt(Interruption reason) override;

  [[nodiscard]] const games::GameConfig& get_config() const override { return session_->get_config(); }
  [[nodiscard]] LocalisedText get_subtitle() const override { return session_->get_subtitle(); }
  [[nodiscard]] Score get_best_score() const override { return session_->get_best_score(); }
  [[nodiscard]] std::optional<games::DailyPar> get_daily_par() const override;
  [[nodiscard]] bool is_assist_allowed() const override { return !session_->is_ranked_daily_in_progress(); }
  [[nodiscard]] bool is_counted() const override { return session_->is_counted(); }
  void report_autoplay() override {
    session_->exclude_from_totals();
    session_->get_play_timer().stop();
  }
  [[nodiscard]] ui::Button make_pause_button() override;
  [[nodiscard]] ui::Button make_modes_button() override;

  [[nodiscard]] const GameSession& get_session() const { return *session_; }
  [[nodiscard]] games::MusicCue get_music() const {
    return view_->get_music().value_or(games::MusicCue{session_->get_definition().get_info().music});
  }

 private:
  [[nodiscard]] ui::Button make_restart_button();
  [[nodiscard]] std::vector<ui::Button> make_pause_menu_buttons();
  [[nodiscard]] std::vector<ui::Button> make_result_buttons(const games::GameResult& result);
  /// Plays a sound when the score of a daily challenge reaches a further medal.
  void update_medal();
  /// Runs the commands that work both in the game and on its result. Returns false for any other gesture.
  bool handle_shortcut(const Gesture& gesture);
  void show_pause_menu();
  void show_result(games::GameResult result);
  void restart_game();

  Navigator& navigator_;
  GameController& controller_;
  ToastQueue& toasts_;
  DailyShareService& daily_share_;
  std::unique_ptr<GameSession> session_;
  AppGameHost host_;
  std::unique_ptr<games::GameView> view_;
  /// The score at the last call of update_medal.
  Score previous_score_;
  bool is_suspended_ = false;
  /// Whether the game was in progress at any time since the result was last shown.
  bool was_in_progress_;
  bool needs_result_check_ = true;
  bool is_reopening_ = false;
};

}  // namespace brolly::app
