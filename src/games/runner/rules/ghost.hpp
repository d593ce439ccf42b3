#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/game_status.hpp"
#include "core/skill.hpp"
#include "games/runner/rules/replay.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

struct GhostSample {
  Length y = 0;
  bool is_gliding = false;
  bool is_hanging = false;
  std::int64_t style_score = 0;
};

/// A run's states at regular intervals. x is not recorded, because it depends only on the tick.
class GhostRecording {
 public:
  /// Call it for every tick in turn.
  void record_state(const GameState& state);
  /// Returns std::nullopt if `tick` is after the end of the recording.
  [[nodiscard]] std::optional<GhostSample> interpolate_sample(double tick) const;

 private:
  std::vector<GhostSample> samples_;
};

/// A player's lead over a ghost, which is negative while the player is behind. Both ride at the same speed.
struct RaceGap {
  /// Relative to where the ghost's run ended.
  std::int64_t metres = 0;
  /// Relative to the ghost's style score at the same time.
  std::int64_t style_score = 0;
};

/// An earlier run on the current course: the best one, or the rival in a race.
struct Ghost {
  GhostRecording recording;
  // The results of the whole run.
  std::int64_t distance_metres = 0;
  std::int64_t style_score = 0;
  Score score = 0;
  bool has_finished = false;
  /// Set if the bot rode it.
  std::optional<Skill> bot_skill;

  [[nodiscard]] RaceGap get_gap(const GameState& state) const;
  /// Whether `state` has the better result: in a stage the distance, then the score, then the style score.
  [[nodiscard]] bool is_beaten_by(const GameState& state) const;
};

/// Simulates `replay`. Returns nothing unless it was recorded on the course of `state`, which `source` describes.
[[nodiscard]] std::optional<Ghost> make_ghost(const CourseSource& source, const GameState& state, const Replay& replay);

}  // namespace brolly::runner
