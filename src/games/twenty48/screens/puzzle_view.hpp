#pragma once

#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "games/api/game_host.hpp"
#include "games/api/game_instance.hpp"
#include "games/api/game_view.hpp"
#include "games/twenty48/ai/puzzle_solver.hpp"
#include "games/twenty48/ai/search_worker.hpp"
#include "games/twenty48/renderer/puzzle_renderer.hpp"
#include "games/twenty48/rules/action.hpp"
#include "games/twenty48/rules/puzzle_library.hpp"
#include "games/twenty48/screens/event_presenter.hpp"

namespace brolly::twenty48 {

/// Returns the puzzles' level select, with the focus on `initial_number`, which must be unlocked.
[[nodiscard]] std::unique_ptr<ui::Screen> make_puzzle_select_screen(games::GameHost& host, PuzzleLibrary& library,
                                                                    int initial_number);

/// The game screen of a puzzle. Undo is free, and hints come from the solver.
class PuzzleView final : public games::GameView {
 public:
  using Instance = games::GameInstance<InstanceState, Action, Event>;

  PuzzleView(Instance& instance, PuzzleLibrary& library, SearchWorker& search_worker, games::GameHost& host,
             games::GameInstanceHost& instance_host);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;

  [[nodiscard]] std::optional<games::GameResult> get_result() override;
  [[nodiscard]] std::vector<ui::Button> get_menu_buttons() override { return {make_select_button()}; }

 private:
  [[nodiscard]] const GameState& get_game() const { return instance_.get_state().game; }

  /// Applies `action` and presents its events. Returns false if the rules reject it.
  bool submit_action(const Action& action);
  /// Asks for confirmation if the hint would cost the stars.
  void request_hint();
  void show_hint();
  void set_hint(const SolverResult& result);
  void restart_puzzle();

  [[nodiscard]] std::vector<ui::Button> make_hud_buttons();
  [[nodiscard]] ui::Button make_undo_button();
  [[nodiscard]] ui::Button make_select_button();
  [[nodiscard]] ui::Button make_next_button();

  Instance& instance_;
  PuzzleLibrary& library_;
  SearchWorker& search_worker_;
  games::GameHost& host_;
  games::GameInstanceHost& instance_host_;
  EventPresenter presenter_;
  /// For the current board.
  std::optional<PuzzleHint> hint_;
  /// Valid while the search thread is solving the current board.
  std::future<SolverResult> pending_hint_;
};

}  // namespace brolly::twenty48
