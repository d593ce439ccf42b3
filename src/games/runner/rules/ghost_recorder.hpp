#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/progress_store.hpp"
#include "core/step_log.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/ghost.hpp"
#include "games/runner/rules/replay.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Records a run's inputs in its step log, and keeps the best run of a course that can be repeated.
class GhostRecorder {
 public:
  /// `best_key` is the ProgressStore string that holds the best run, or is empty if none is kept. `step_log` holds the
  /// inputs so far, and is ignored if it is invalid. It and `progress` outlive the recorder.
  GhostRecorder(CourseSource source, std::string best_key, ProgressStore& progress, StepLog& step_log);

  /// Returns the stored best run, unless it is invalid or belongs to another course than that of `state`.
  [[nodiscard]] std::optional<Ghost> load_best_ghost(const GameState& state) const;
  /// See runner::make_replay.
  [[nodiscard]] std::optional<Replay> make_replay(const GameState& state) const;

  void record_events(const Events& events);
  /// Writes the new inputs to the step log.
  void store_inputs();
  /// Replaces the stored best run with the one that has ended in `state`.
  void store_best_run(const GameState& state);

 private:
  CourseSource source_;
  std::string best_key_;
  ProgressStore& progress_;
  StepLog& step_log_;
  InputRecording recording_;
  std::size_t stored_input_count_ = 0;
};

}  // namespace brolly::runner
