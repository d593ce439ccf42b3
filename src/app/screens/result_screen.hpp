#pragma once

#include <cstddef>
#include <functional>

#include "app/session/game_session.hpp"
#include "games/api/game_host.hpp"
#include "games/api/game_view.hpp"
#include "ui/particle_system.hpp"

namespace brolly::app {

/// The game-over overlay.
class ResultScreen final : public ui::Screen {
 public:
  /// Without `has_just_ended`, as for a reopened game, there is no entrance animation or sound. `handle_shortcut`
  /// receives the commands that no button has.
  ResultScreen(const GameSession& session, games::GameHost& host, games::GameResult result, bool has_just_ended,
               std::function<void()> restart_game, std::function<void(const Gesture&)> handle_shortcut);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override {
    return ui::redraw_if(entrance_.is_running() || confetti_.is_running());
  }
  [[nodiscard]] bool is_overlay() const override { return true; }
  [[nodiscard]] bool should_dim_below() const override { return !result_.get_card_area; }
  [[nodiscard]] bool should_update_below() const override { return true; }
  [[nodiscard]] bool is_gesture_blocked(const Gesture& gesture) const override;

 private:
  /// The fractional part is the progress of the star that is appearing.
  [[nodiscard]] float get_visible_star_count() const;
  [[nodiscard]] bool has_best_score_line() const;
  [[nodiscard]] bool is_scored() const;
  /// At a scale of 1.
  [[nodiscard]] float measure_header_height(ui::Canvas& canvas, float width) const;
  void draw_header(ui::DrawContext& context, Rect content, float scale) const;
  void draw_score(ui::DrawContext& context, Rect& content, float scale) const;
  void draw_buttons(ui::DrawContext& context, Rect rect, std::size_t column_count) const;

  const GameSession& session_;
  games::GameHost& host_;
  games::GameResult result_;
  std::function<void()> restart_game_;
  std::function<void(const Gesture&)> handle_shortcut_;
  bool is_new_best_;
  Tween entrance_;
  ui::ParticleSystem confetti_;
  /// This screen's, set by draw, which precedes any gesture.
  const ui::FocusManager* focus_ = nullptr;
};

}  // namespace brolly::app
