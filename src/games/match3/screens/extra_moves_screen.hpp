#pragma once

#include <functional>
#include <utility>

#include "core/tween.hpp"
#include "games/api/game_host.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// Offers Booster::extra_moves to a player who has run out of moves in a level.
class ExtraMovesScreen final : public ui::Screen {
 public:
  /// `state` outlives the screen. `on_choose` receives UseExtraMoves or Resign.
  ExtraMovesScreen(games::GameHost& host, const GameState& state, int booster_count,
                   std::function<void(const Action&)> on_choose)
      : host_(host), state_(state), booster_count_(booster_count), on_choose_(std::move(on_choose)) {}

  void draw(ui::DrawContext& context) override;
  void update(Duration elapsed) override { input_delay_.advance(elapsed); }
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override { return ui::redraw_if(input_delay_.is_running()); }
  [[nodiscard]] bool is_overlay() const override { return true; }
  [[nodiscard]] bool is_gesture_blocked(const Gesture& /*gesture*/) const override { return input_delay_.is_running(); }

 private:
  void choose_action(const Action& action);

  games::GameHost& host_;
  const GameState& state_;
  int booster_count_;
  std::function<void(const Action&)> on_choose_;
  /// Keeps a key that was meant for the board from spending the booster.
  Tween input_delay_{400ms};
};

}  // namespace brolly::match3
