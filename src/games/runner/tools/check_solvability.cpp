// Checks that Rooftop Rush courses have the input tolerance that docs/rooftop-rush.md guarantees. Exits with 1 if not.
#include <CLI/CLI.hpp>

#include <cstdint>
#include <exception>
#include <iostream>
#include <optional>
#include <print>
#include <string>
#include <tuple>

#include "games/runner/ai/bot.hpp"
#include "games/runner/ai/solvability.hpp"
#include "games/runner/rules/serialisation.hpp"

namespace brolly::runner {
namespace {

struct Options {
  std::uint64_t first_seed = 1;
  int seed_count = 100;
  int seconds = 300;
  int late_window_ms = 120;
  int max_jitter_ms = 0;
  bool uses_bot = false;
  Mode mode = Mode::endless;
};

/// Successive seeds cycle through every start: each district, and the tutorial opening.
GameState make_checked_state(Mode mode, std::uint64_t seed) {
  const std::uint64_t start_index = seed % (kDistricts.size() + 1);
  return make_initial_state(mode, Seed{seed},
                            {kDistricts[start_index % kDistricts.size()], start_index == kDistricts.size()});
}

std::optional<std::int64_t> find_proof_failure_tick(const Options& options, const GameState& state) {
  InputTolerance tolerance = kGuaranteedTolerance;
  tolerance.window_ticks = ms_to_ticks(options.late_window_ms) + 1;
  return find_unsolvable_tick(sample_course(state, options.seconds * kTicksPerSecond), tolerance);
}

/// A crash that a spare hat or a spare life forgives is a failure too.
std::optional<std::int64_t> find_bot_crash_tick(const Options& options, const GameState& state) {
  BotProfile profile = get_bot_profile(Skill::expert);
  profile.max_error_ms = options.max_jitter_ms;
  std::optional<std::int64_t> crash_tick;
  std::ignore = simulate_with_bot(state, std::int64_t{options.seconds} * kTicksPerSecond, profile,
                                  [&](const GameState& /*state*/, const Event& event) {
                                    if (event.kind == EventKind::died || event.kind == EventKind::respawned) {
                                      crash_tick = crash_tick.value_or(event.tick);
                                    }
                                  });
  return crash_tick;
}

/// Returns the exit status.
int check_courses(const Options& options) {
  int failure_count = 0;
  for (int index = 0; index < options.seed_count; ++index) {
    const std::uint64_t seed = options.first_seed + index;
    if (const auto tick = (options.uses_bot ? find_bot_crash_tick : find_proof_failure_tick)(
            options, make_checked_state(options.mode, seed))) {
      std::println("seed {}: {} at {} ms", seed, options.uses_bot ? "crashed" : "unsolvable",
                   *tick * 1000 / kTicksPerSecond);
      ++failure_count;
    }
  }
  std::println("{} of {} courses failed", failure_count, options.seed_count);
  return failure_count == 0 ? 0 : 1;
}

}  // namespace
}  // namespace brolly::runner

int main(int argc, char** argv) try {
  namespace runner = brolly::runner;
  runner::Options options;
  CLI::App app{"Checks that Rooftop Rush courses are solvable with the guaranteed input tolerance"};
  app.add_option("--seed", options.first_seed, "The first seed");
  app.add_option("--seeds", options.seed_count, "The number of courses")->check(CLI::PositiveNumber);
  app.add_option("--seconds", options.seconds, "The duration of each course")->check(CLI::Range(1, 3600));
  app.add_option_function<std::string>(
         "--mode", [&](const std::string& name) { options.mode = runner::parse_mode(name); }, "The mode")
      ->check(CLI::IsMember({"endless", "zen", "daily"}));
  app.add_option("--window-ms", options.late_window_ms, "The required input window after the first minute")
      ->check(CLI::Range(1, 1000));
  app.add_flag("--bot", options.uses_bot, "Check that the bot survives instead");
  app.add_option("--jitter-ms", options.max_jitter_ms, "The maximum random offset of the bot's presses")
      ->check(CLI::Range(0, 1000));
  CLI11_PARSE(app, argc, argv);
  return runner::check_courses(options);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
