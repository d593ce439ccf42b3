#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/api/game_host.hpp"
#include "games/api/game_instance.hpp"
#include "games/api/game_view.hpp"
#include "games/twenty48/renderer/twenty48_renderer.hpp"
#include "games/twenty48/rules/action.hpp"
#include "games/twenty48/rules/event.hpp"
#include "games/twenty48/rules/instance_state.hpp"
#include "games/twenty48/rules/undo_stack.hpp"
#include "games/twenty48/screens/assist_controller.hpp"
#include "games/twenty48/screens/clock_controller.hpp"
#include "games/twenty48/screens/event_presenter.hpp"
#include "games/twenty48/screens/game_analyser.hpp"

namespace brolly::twenty48 {

/// The game screen of all modes but puzzles: turns gestures into actions, and passes their events to EventPresenter.
class Twenty48View final : public games::GameView {
 public:
  using Instance = games::GameInstance<InstanceState, Action, Event>;

  Twenty48View(Instance& instance, const UndoStack& undo_stack, SearchWorker& search_worker, games::GameHost& host,
               games::GameInstanceHost& instance_host);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;
  void on_suspend() override;
  void on_resume() override { is_suspended_ = false; }
  void on_interrupt(Interruption reason) override;
  [[nodiscard]] bool is_timed() const override { return is_sprint() && clock_.is_running(instance_.get_state()); }

  [[nodiscard]] std::optional<games::GameResult> get_result() override;
  [[nodiscard]] std::vector<ui::Button> get_menu_buttons() override;

 private:
  [[nodiscard]] const GameState& get_game() const { return instance_.get_state().game; }
  [[nodiscard]] bool is_sprint() const { return get_game().mode == Mode::sprint; }
  /// A sprint and the ranked daily attempt allow no undo, hints, autoplay or review.
  [[nodiscard]] bool is_assist_allowed() const;

  // Input to actions.
  /// Applies `action` and handles its events. Returns false if the rules reject it.
  bool submit_action(const Action& action);
  /// Submits the pending time and then the slide, and returns the slide's events.
  Events apply_move(Direction direction);
  void play_move(Direction direction);
  void undo_move();
  void redo_move();
  void show_hint();
  void toggle_autoplay();
  void select_autoplay_speed(std::size_t speed_index);
  void play_due_autoplay_moves();
  void open_review();
  void update_final_analysis();

  void handle_events(const Events& events);

  [[nodiscard]] std::vector<ui::Button> make_hud_buttons();
  [[nodiscard]] HudPanel make_hud_panel();
  [[nodiscard]] ui::Button add_assist_confirmation(ui::Button button);
  [[nodiscard]] ui::Button make_undo_button();
  [[nodiscard]] ui::Button make_review_button();
  [[nodiscard]] ui::Button make_speed_button();

  Instance& instance_;
  const UndoStack& undo_stack_;
  SearchWorker& search_worker_;
  games::GameHost& host_;
  games::GameInstanceHost& instance_host_;
  AssistController assist_;
  ClockController clock_;
  EventPresenter presenter_;
  /// Rates a counted game when it ends, for the accuracy chart in Records.
  std::optional<GameAnalyser> final_analyser_;
  /// The splits of the best sprint from before the game was opened.
  std::vector<Split> best_splits_;
  bool is_suspended_ = false;
  /// Updated in handle_events, so that drawing does not read the step log.
  bool can_redo_;
};

}  // namespace brolly::twenty48
