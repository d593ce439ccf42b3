#include "games/runner/rules/replay.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "games/runner/rules/rules.hpp"

namespace brolly::runner {
namespace {

constexpr int kChecksumModulus = 1'000'000;
/// The start district, the tutorial flag, the upgrade levels, the end tick, the checksum and the inputs.
constexpr std::size_t kReplayFieldCount = kPowerUps.size() + 5;

Action get_input_action(const GameState& state, const ButtonInput& input) {
  if (input.is_pause) {
    return Pause{};
  }
  return state.player.is_button_down() ? Action{ReleaseButton{}} : PressButton{};
}

}  // namespace

GameState CourseSource::make_state(const RunOptions& options) const {
  return stage ? make_stage_state(*stage, seed, options.upgrade_levels) : make_initial_state(mode, seed, options);
}

Replay Replay::parse_text(std::string_view text) {
  const Tokens fields = split(text, '.');
  if (fields.size() != kReplayFieldCount) {
    throw InputError(std::format("a ghost must have {} fields, not {}", kReplayFieldCount, fields.size()));
  }
  auto field = fields.begin();
  const auto parse_field = [&](std::int64_t max, std::string_view name) {
    return static_cast<int>(parse_number(*field++, 0, max, name));
  };
  Replay replay;
  replay.options.start_district = kDistricts[parse_field(kDistrictCount - 1, "the ghost's district")];
  replay.options.has_tutorial_opening = parse_field(1, "the ghost's opening") == 1;
  for (int& level : replay.options.upgrade_levels.values) {
    level = parse_field(kMaxUpgradeLevel, "the ghost's upgrade level");
  }
  replay.end_tick = parse_field(kMaxRecordedTicks, "the ghost's duration");
  replay.checksum = parse_field(kChecksumModulus - 1, "the ghost's checksum");
  replay.recording = InputRecording::parse_text(*field);
  return replay;
}

std::string Replay::format_text() const {
  return std::format("{}.{:d}.{}.{}.{}.{}", std::to_underlying(options.start_district), options.has_tutorial_opening,
                     join(options.upgrade_levels.values, "."), end_tick, checksum, recording.format_text());
}

GameState Replay::simulate_run(const CourseSource& source, const std::function<void(const GameState&)>& on_tick) const {
  InstanceState state{source.make_state(options)};
  Events events;
  for (auto input = recording.inputs.begin();; events.clear()) {
    if (on_tick) {
      on_tick(state.game);
    }
    if (state.game.is_over() || state.game.tick >= end_tick) {
      return std::move(state.game);
    }
    for (; input != recording.inputs.end() && input->tick == state.game.tick; ++input) {
      events = apply_rules(state, get_input_action(state.game, *input));
    }
    advance_tick(state.game, events);
  }
}

int compute_checksum(const GameState& state) {
  const Seed hash =
      hash_to_seed(std::format("{} {} {} {} {}", std::to_underlying(state.generator.random.get_state()),
                               state.course.get_end_x(), state.x, state.player.y, state.stats[StatKind::pence]));
  return static_cast<int>(std::to_underlying(hash) % kChecksumModulus);
}

std::optional<Replay> make_replay(const CourseSource& source, const GameState& state, const InputRecording& recording) {
  Replay replay{.options = state.options, .end_tick = std::min(state.tick, kMaxRecordedTicks), .recording = recording};
  const GameState final_state = replay.simulate_run(source);
  replay.checksum = compute_checksum(final_state);
  const bool is_reproduced =
      state.tick > kMaxRecordedTicks ? !final_state.is_over() : replay.checksum == compute_checksum(state);
  return is_reproduced ? std::optional{std::move(replay)} : std::nullopt;
}

}  // namespace brolly::runner
