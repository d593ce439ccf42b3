#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "games/api/game_host.hpp"
#include "games/api/game_instance.hpp"
#include "games/api/game_view.hpp"
#include "games/runner/renderer/hud_model.hpp"
#include "games/runner/renderer/run_summary.hpp"
#include "games/runner/renderer/visual_effects.hpp"
#include "games/runner/rules/action.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/instance_state.hpp"
#include "games/runner/rules/missions.hpp"
#include "games/runner/rules/stats.hpp"
#include "games/runner/screens/race_context.hpp"
#include "games/runner/screens/start_countdown.hpp"
#include "games/runner/screens/tutorial_prompter.hpp"

namespace brolly::runner {

/// Shared by all runs of one process.
struct RunnerSharedState {
  std::vector<Mission> missions;
  /// The first run waits for a press. Later ones, such as a retry, start immediately.
  bool has_started_run = false;
  std::filesystem::path assets_directory;
};

class RunnerView final : public games::GameView {
 public:
  using Instance = games::GameInstance<InstanceState, Action, Event>;

  /// All arguments outlive the view. `stats` and `race` belong to `instance`.
  RunnerView(Instance& instance, const StatsRecorder& stats, const RaceContext& race, RunnerSharedState& shared_state,
             games::GameHost& host, games::GameInstanceHost& instance_host);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;
  [[nodiscard]] bool is_timed() const override;
  [[nodiscard]] std::optional<games::MusicCue> get_music() const override;
  void on_suspend() override;
  void on_resume() override;
  void on_interrupt(Interruption reason) override;
  [[nodiscard]] std::optional<games::GameResult> get_result() override;
  [[nodiscard]] std::vector<ui::Button> get_menu_buttons() override;
  [[nodiscard]] ui::DetailsBlock get_menu_details() override;

 private:
  /// Applies `action` to the instance, and starts the animations and sounds of its events.
  void apply_action(const Action& action);
  /// Before the start, and at a beginner's first hazards.
  [[nodiscard]] bool is_waiting_for_press() const;
  void advance_game(Duration elapsed);
  void cancel_held_button();
  void show_unlock_toasts();
  /// Returns those completed in this run, then open ones, up to kMaxActiveMissionCount. Empty if the run has none.
  [[nodiscard]] std::vector<MissionProgress> list_shown_missions() const;
  [[nodiscard]] RunSummary make_run_summary() const;

  Instance& instance_;
  const GameState& state_;
  const StatsRecorder& stats_;
  const RaceContext& race_;
  RunnerSharedState& shared_state_;
  games::GameHost& host_;
  games::GameInstanceHost& instance_host_;
  TutorialPrompter tutorial_prompter_;
  StartCountdown countdown_;
  VisualEffects effects_;
  HudModel hud_;
  Loadout loadout_;
  /// The best endless distance before this run, or 0.
  std::int64_t previous_best_metres_;
  /// 0 if there is no flag.
  std::int64_t best_flag_metres_;
  /// The counter's value at the last call of show_unlock_toasts.
  std::int64_t completed_mission_count_;
  bool is_suspended_ = false;
};

}  // namespace brolly::runner
