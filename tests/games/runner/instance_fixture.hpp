#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/parsing.hpp"
#include "games/api/game_storage.hpp"
#include "games/runner/rules/missions.hpp"
#include "games/runner/runner_instance.hpp"

namespace brolly::runner {

/// Keeps progress in memory, and logs the argument of each save_game call.
struct RecordingGameStorage final : games::GameStorage {
  InMemoryStepLog step_log;
  ProgressStore progress;
  std::vector<games::SaveMode> save_modes;

  [[nodiscard]] StepLog& get_step_log() override { return step_log; }
  [[nodiscard]] ProgressStore& get_progress() override { return progress; }
  void save_game(games::SaveMode mode) override { save_modes.push_back(mode); }
};

[[nodiscard]] inline games::GameConfig make_seeded_config(Mode mode, Seed seed) {
  return {.mode = std::string{kModeNames.at(std::to_underlying(mode))}, .seed = seed, .has_fixed_seed = true};
}

/// A new run with a fixed seed, and all that its instance refers to.
struct InstanceFixture {
  explicit InstanceFixture(Mode mode = Mode::endless, Seed seed = Seed{1}, std::string_view mission_text = "")
      : shared_state{parse_missions(mission_text)},
        instance{
            {make_initial_state(mode, seed)}, {mode, seed}, make_seeded_config(mode, seed), storage, shared_state} {}

  bool apply_line(std::string_view line) { return instance.apply_text_action(split_tokens(line)); }
  [[nodiscard]] const GameState& get_game() const { return instance.get_state().game; }

  RecordingGameStorage storage;
  RunnerSharedState shared_state;
  RunnerInstance instance;
};

}  // namespace brolly::runner
