#include "games/runner/rules/ghost_recorder.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/input_error.hpp"
#include "core/parsing.hpp"

namespace brolly::runner {
namespace {

constexpr std::size_t kInputsPerStep = 100;
constexpr std::int64_t kMaxStepCount = kMaxInputCount / kInputsPerStep;
static_assert(kMaxStepCount <= StepLog::kResidentStepCount, "read_steps must return the whole recording at once");

template <typename Value>
std::optional<Value> try_parse_text(const std::string& text) {
  try {
    return text.empty() ? std::nullopt : std::optional{Value::parse_text(text)};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

InputRecording load_recording(StepLog& step_log) {
  const StepLog::Steps steps = step_log.read_steps(0, kMaxStepCount).value_or(StepLog::Steps{});
  return try_parse_text<InputRecording>(join(steps, "")).value_or(InputRecording{});
}

/// Packs the values that Ghost::is_beaten_by compares into one counter, the most significant first.
std::int64_t compute_run_rank(const GameState& state) {
  constexpr std::int64_t kFieldRange = 1'000'000;
  std::int64_t rank = 0;
  for (const std::int64_t field : {state.mode == Mode::stages ? state.stats[StatKind::metres] : std::int64_t{0},
                                   state.get_score(), state.stats[StatKind::style]}) {
    rank = rank * kFieldRange + std::min(field, kFieldRange - 1);
  }
  return rank;
}

}  // namespace

GhostRecorder::GhostRecorder(CourseSource source, std::string best_key, ProgressStore& progress, StepLog& step_log)
    : source_(std::move(source)),
      best_key_(std::move(best_key)),
      progress_(progress),
      step_log_(step_log),
      recording_(load_recording(step_log)) {}

std::optional<Ghost> GhostRecorder::load_best_ghost(const GameState& state) const {
  return try_parse_text<Replay>(progress_.get_string(best_key_)).and_then([&](const Replay& replay) {
    return make_ghost(source_, state, replay);
  });
}

std::optional<Replay> GhostRecorder::make_replay(const GameState& state) const {
  return runner::make_replay(source_, state, recording_);
}

void GhostRecorder::record_events(const Events& events) {
  // Only the first event of an action can be an input.
  recording_.record_event(events.front());
}

void GhostRecorder::store_inputs() {
  const std::size_t input_count = recording_.inputs.size();
  if (input_count == stored_input_count_) {
    return;
  }
  for (std::size_t step = stored_input_count_ / kInputsPerStep; step * kInputsPerStep < input_count; ++step) {
    step_log_.write_step(static_cast<std::int64_t>(step),
                         recording_.format_text(step * kInputsPerStep, (step + 1) * kInputsPerStep));
  }
  stored_input_count_ = input_count;
}

void GhostRecorder::store_best_run(const GameState& state) {
  if (const std::optional<Replay> replay = best_key_.empty() ? std::nullopt : make_replay(state)) {
    progress_.set_string(best_key_, replay->format_text());
    // A merge of two saves keeps the string with the greater KEY/score counter.
    progress_.update_counter_max(best_key_ + "/score", compute_run_rank(state));
  }
}

}  // namespace brolly::runner
