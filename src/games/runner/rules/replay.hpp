#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/runner/rules/input_recording.hpp"
#include "games/runner/rules/stage.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// The part of a run's setup that its GameConfig determines.
struct CourseSource {
  Mode mode = Mode::endless;
  Seed seed{};
  /// Exactly in Mode::stages.
  std::optional<Stage> stage;

  [[nodiscard]] GameState make_state(const RunOptions& options) const;
};

/// A recorded run, as stored and as shared in GameConfig::ghost.
struct Replay {
  RunOptions options;
  std::int64_t end_tick = 0;
  /// The compute_checksum of the final state, which another course would not reproduce.
  int checksum = 0;
  InputRecording recording;

  /// Throws InputError unless `text` is a result of format_text.
  [[nodiscard]] static Replay parse_text(std::string_view text);
  [[nodiscard]] std::string format_text() const;

  /// Returns the final state. `on_tick`, if set, is called with the initial state and after every tick.
  [[nodiscard]] GameState simulate_run(const CourseSource& source,
                                       const std::function<void(const GameState&)>& on_tick = {}) const;
};

[[nodiscard]] int compute_checksum(const GameState& state);

/// Returns the replay of the run that has reached `state`, or nothing if `recording` does not reproduce it, as for a
/// run that was started by release 1.0.0.
[[nodiscard]] std::optional<Replay> make_replay(const CourseSource& source, const GameState& state,
                                                const InputRecording& recording);

}  // namespace brolly::runner
