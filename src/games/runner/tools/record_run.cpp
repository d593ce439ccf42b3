// Prints a Rooftop Rush bot run, with optional timing jitter, as a replay for tests/games/runner/replays.
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <exception>
#include <format>
#include <iostream>
#include <print>
#include <string>
#include <utility>

#include "games/runner/ai/bot.hpp"
#include "games/runner/rules/serialisation.hpp"

namespace brolly::runner {
namespace {

Json record_replay(Mode mode, Seed seed, int seconds, int max_jitter_ms) {
  std::string actions;
  std::int64_t recorded_ms = 0;
  const auto append_wait = [&](std::int64_t tick) {
    const std::int64_t time_ms = (tick * 1000 + kTicksPerSecond - 1) / kTicksPerSecond;
    actions += std::format("wait {};", time_ms - std::exchange(recorded_ms, time_ms));
  };
  const auto append_action = [&](const GameState& /*state*/, const Event& event) {
    if (event.kind == EventKind::button_pressed || event.kind == EventKind::button_released) {
      append_wait(event.tick);
      actions += event.kind == EventKind::button_pressed ? "press;" : "release;";
    }
  };
  BotProfile profile = get_bot_profile(Skill::expert);
  profile.max_error_ms = max_jitter_ms;
  const GameState final_state = simulate_with_bot(make_initial_state(mode, seed),
                                                  std::int64_t{seconds} * kTicksPerSecond, profile, append_action);
  append_wait(final_state.tick);
  Json expected = write_json(InstanceState{final_state});
  for (const char* unchecked_key : {"course", "generator", "bot", "carry", "time_ms"}) {
    expected.erase(unchecked_key);
  }
  return {{"actions", actions}, {"ending", expected}};
}

}  // namespace
}  // namespace brolly::runner

int main(int argc, char** argv) try {
  namespace runner = brolly::runner;
  runner::Mode mode = runner::Mode::endless;
  std::uint64_t seed = 1;
  int seconds = 180;
  int max_jitter_ms = 0;
  CLI::App app{"Records a run as a replay"};
  app.add_option_function<std::string>("--mode", [&](const std::string& name) { mode = runner::parse_mode(name); })
      ->check(CLI::IsMember({"endless", "zen", "daily"}));
  app.add_option("--seed", seed);
  app.add_option("--seconds", seconds)->check(CLI::Range(1, 3600));
  app.add_option("--jitter-ms", max_jitter_ms)->check(CLI::Range(0, 1000));
  CLI11_PARSE(app, argc, argv);
  std::println("{}", runner::record_replay(mode, brolly::Seed{seed}, seconds, max_jitter_ms).dump(1));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
