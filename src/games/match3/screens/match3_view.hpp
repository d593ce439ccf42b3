#pragma once

#include <optional>
#include <vector>

#include "games/api/game_host.hpp"
#include "games/api/game_instance.hpp"
#include "games/api/game_view.hpp"
#include "games/match3/renderer/animation_state.hpp"
#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/rules/level_library.hpp"
#include "games/match3/screens/booster_controller.hpp"
#include "games/match3/screens/custom_level_actions.hpp"
#include "games/match3/screens/event_sounds.hpp"
#include "games/match3/screens/goal_card_controller.hpp"
#include "games/match3/screens/swap_input_handler.hpp"
#include "ui/countdown.hpp"

namespace brolly::match3 {

class Match3View final : public games::GameView {
 public:
  using Instance = games::GameInstance<GameState, Action, Event>;

  Match3View(Instance& instance, games::GameHost& host, games::GameInstanceHost& instance_host,
             const ProgressStore& booster_store, LevelLibrary& levels, LevelDocument& editor_document);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;
  void on_suspend() override;
  void on_resume() override { is_suspended_ = false; }

  [[nodiscard]] std::optional<games::GameResult> get_result() override;
  [[nodiscard]] bool is_timed() const override { return state_.mode == Mode::blitz && !state_.is_over; }
  [[nodiscard]] std::vector<ui::Button> get_menu_buttons() override;

 private:
  /// Applies `action` and animates it. Returns false if it was rejected.
  bool play_action(const Action& action);
  void handle_board_gesture(const Gesture& gesture);
  void try_swap(Swap swap);
  void advance_clock(Duration elapsed);
  void advance_rival(Duration elapsed);
  void schedule_animation(const Events& events);
  void advance_animation(Duration elapsed);
  void show_hint();

  // These are defined in match3_view_boosters.cpp.

  /// Returns whether `gesture` selected, targeted or confirmed a booster.
  bool handle_booster_gesture(const Gesture& gesture);
  void select_booster(std::optional<Booster> booster);
  void use_untargeted_booster();
  /// Once the board is at rest, announces an earned booster or offers extra moves.
  void update_boosters();
  [[nodiscard]] std::optional<BoosterBar> make_booster_bar();
  [[nodiscard]] std::vector<Booster> list_suggested_boosters() const;

  [[nodiscard]] Duration to_animation_time(Duration elapsed) const;
  [[nodiscard]] bool is_animating() const;
  /// False in Versus while the rival is to move, and until the animation has reached a change of turn.
  [[nodiscard]] bool is_players_turn() const;
  [[nodiscard]] bool is_idle_hint_pending() const;
  [[nodiscard]] std::vector<ui::Button> make_hud_buttons();
  [[nodiscard]] ui::Button make_map_button();

  Instance& instance_;
  const GameState& state_;
  games::GameHost& host_;
  games::GameInstanceHost& instance_host_;
  LevelLibrary& levels_;
  AnimationState animation_;
  EventSoundPlayer sound_player_;
  SwapInputHandler input_handler_;
  BoosterController boosters_;
  GoalCardController goal_card_;
  ui::Countdown countdown_;
  /// Only in a level from the editor, a file or a code.
  std::optional<CustomLevelActions> custom_level_actions_;
  /// From the last draw, for hit testing.
  BoardLayout board_layout_;
  /// Real time without input or board animation.
  Duration idle_time_{};
  bool is_suspended_ = false;
  bool is_offering_extra_moves_ = false;
  /// Only set once the game is over.
  bool is_fast_forwarding_ = false;
};

}  // namespace brolly::match3
