#include "games/runner/rules/ghost.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tuple>

namespace brolly::runner {
namespace {

constexpr int kTicksPerGhostSample = 6;

}  // namespace

void GhostRecording::record_state(const GameState& state) {
  if (state.tick % kTicksPerGhostSample == 0) {
    samples_.push_back(
        {state.player.y, state.player.is_gliding(), state.player.is_hanging(), state.stats[StatKind::style]});
  }
}

std::optional<GhostSample> GhostRecording::interpolate_sample(double tick) const {
  const double fractional_index = std::max(tick, 0.0) / kTicksPerGhostSample;
  const auto index = static_cast<std::size_t>(fractional_index);
  if (index + 1 >= samples_.size()) {
    return std::nullopt;
  }
  GhostSample sample = samples_[index];
  sample.y = std::llround(std::lerp(sample.y, samples_[index + 1].y, fractional_index - std::floor(fractional_index)));
  return sample;
}

RaceGap Ghost::get_gap(const GameState& state) const {
  const std::optional<GhostSample> sample =
      state.is_finished() ? std::nullopt : recording.interpolate_sample(static_cast<double>(state.tick));
  return {state.stats[StatKind::metres] - distance_metres,
          state.stats[StatKind::style] - (sample ? sample->style_score : style_score)};
}

bool Ghost::is_beaten_by(const GameState& state) const {
  if (state.mode == Mode::stages && state.stats[StatKind::metres] != distance_metres) {
    return state.stats[StatKind::metres] > distance_metres;
  }
  return std::tuple{state.get_score(), state.stats[StatKind::style]} > std::tuple{score, style_score};
}

std::optional<Ghost> make_ghost(const CourseSource& source, const GameState& state, const Replay& replay) {
  if (replay.options.start_district != state.options.start_district ||
      replay.options.has_tutorial_opening != state.options.has_tutorial_opening) {
    return std::nullopt;
  }
  Ghost ghost;
  const GameState final_state =
      replay.simulate_run(source, [&](const GameState& ghost_state) { ghost.recording.record_state(ghost_state); });
  if (compute_checksum(final_state) != replay.checksum) {
    return std::nullopt;
  }
  ghost.distance_metres = final_state.stats[StatKind::metres];
  ghost.style_score = final_state.stats[StatKind::style];
  ghost.score = final_state.get_score();
  ghost.has_finished = final_state.is_finished();
  return ghost;
}

}  // namespace brolly::runner
