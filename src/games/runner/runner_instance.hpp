#pragma once

#include <memory>
#include <optional>
#include <string>

#include "games/api/game_config.hpp"
#include "games/api/game_instance.hpp"
#include "games/runner/rules/action.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/ghost_recorder.hpp"
#include "games/runner/rules/instance_state.hpp"
#include "games/runner/rules/stats.hpp"
#include "games/runner/screens/race_context.hpp"
#include "games/runner/screens/runner_view.hpp"

namespace brolly::runner {

/// The simulated time of one `bot` move.
inline constexpr Duration kBotMoveDuration = 100ms;

class RunnerInstance final : public games::GameInstance<InstanceState, Action, Event> {
 public:
  /// `source` describes the course of `state`. `storage` and `shared_state` outlive the instance. Throws InputError if
  /// `config.ghost` is invalid or was recorded on another course.
  RunnerInstance(InstanceState state, const CourseSource& source, const games::GameConfig& config,
                 games::GameStorage& storage, RunnerSharedState& shared_state);

  [[nodiscard]] const RaceContext& get_race_context() const { return race_context_; }
  [[nodiscard]] const StatsRecorder& get_stats_recorder() const { return stats_recorder_; }

  [[nodiscard]] GameStatus get_status() const override;
  [[nodiscard]] games::GameOutcome get_outcome() const override;
  [[nodiscard]] std::optional<std::string> make_challenge_ghost() const override;
  [[nodiscard]] std::string format_emoji_picture() const override;
  [[nodiscard]] Json serialise_state() const override;
  bool apply_bot_move(const games::BotOptions& options) override;
  [[nodiscard]] std::unique_ptr<games::GameView> create_view(games::GameHost& host,
                                                             games::GameInstanceHost& instance_host) override;

 private:
  [[nodiscard]] Events apply_rules(InstanceState& state, const Action& action) override;
  void record_stats(const Events& events, ProgressStore& progress) override;
  [[nodiscard]] games::SaveMode get_save_mode(const Events& events) const override;

  [[nodiscard]] std::optional<games::GameConfig> make_race_config(games::GameConfig config) const;

  RunnerSharedState& shared_state_;
  StatsRecorder stats_recorder_;
  GhostRecorder ghost_recorder_;
  RaceContext race_context_;
};

}  // namespace brolly::runner
