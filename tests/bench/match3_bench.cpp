#include <vector>

#include "bench/frame_times.hpp"
#include "games/match3/ai/level_difficulty.hpp"
#include "games/match3/driver_helpers.hpp"

namespace brolly::match3 {
namespace {

struct Sample {
  GameState state;
  Swap swap;
};

/// Returns each state of the bot's games from `initial_states`, with the bot's swap.
std::vector<Sample> record_samples(std::vector<GameState> initial_states) {
  std::vector<Sample> samples;
  for (GameState& state : initial_states) {
    while (!state.is_over) {
      samples.push_back({state, find_best_swap(state).value()});
      apply_swap(state, samples.back().swap);
    }
  }
  return samples;
}

std::vector<Sample> record_endless_samples() {
  std::vector<GameState> initial_states;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    initial_states.push_back(make_initial_state(Mode::endless, Seed{seed}));
  }
  return record_samples(initial_states);
}

std::vector<Sample> record_level_samples() {
  std::vector<GameState> initial_states;
  for (int level_number = 1; level_number <= kLevelCount; ++level_number) {
    initial_states.push_back(make_initial_state(load_level(BROLLY_ASSETS, level_number), Seed{1}));
  }
  return record_samples(initial_states);
}

/// Includes the cascade, any finale, and copying the state.
void match3_move(benchmark::State& benchmark_state, std::vector<Sample> (*get_samples)()) {
  const std::vector<Sample> samples = get_samples();
  GameState state;
  std::size_t index = 0;
  for ([[maybe_unused]] auto iteration : benchmark_state) {
    const Sample& sample = samples[index++ % samples.size()];
    state = sample.state;
    benchmark::DoNotOptimize(apply_swap(state, sample.swap));
  }
}
BENCHMARK_CAPTURE(match3_move, endless, record_endless_samples)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(match3_move, levels, record_level_samples)->Unit(benchmark::kMicrosecond);

void match3_hint(benchmark::State& benchmark_state, std::vector<Sample> (*get_samples)()) {
  const std::vector<Sample> samples = get_samples();
  std::size_t index = 0;
  for ([[maybe_unused]] auto iteration : benchmark_state) {
    const GameState& state = samples[index++ % samples.size()].state;
    benchmark::DoNotOptimize(find_best_swap(state));
  }
}
BENCHMARK_CAPTURE(match3_hint, endless, record_endless_samples)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(match3_hint, levels, record_level_samples)->Unit(benchmark::kMicrosecond);

/// Three skills and 200 games each, on the level whose number is the argument.
void match3_rate_level(benchmark::State& benchmark_state) {
  const Level level = load_level(BROLLY_ASSETS, static_cast<int>(benchmark_state.range(0)));
  for ([[maybe_unused]] auto iteration : benchmark_state) {
    for (const Skill skill : kSkills) {
      benchmark::DoNotOptimize(measure_difficulty(level, skill, 200));
    }
  }
}
BENCHMARK(match3_rate_level)->DenseRange(10, kLevelCount, 10)->Unit(benchmark::kMillisecond)->Iterations(1);

/// From the swap to the end of the resulting stage transition, at 1280×720, with no effect texture cached.
void match3_double_rainbow(benchmark::State& benchmark_state) {
  test::FrameTimes frame_times;
  for ([[maybe_unused]] auto iteration : benchmark_state) {
    test::HeadlessDriver driver{make_board_arguments({{{3, 3}, "@"}, {{4, 3}, "@"}})};
    driver.press_key("Space");
    driver.render_pixels();
    frame_times.measure_call([&] {
      driver.press_key("Down");
      driver.render_pixels();
    });
    frame_times.measure_frames(driver, 4s);
  }
  frame_times.report_percentiles(benchmark_state);
}
BENCHMARK(match3_double_rainbow)->Iterations(3);

/// Opens the level map and shows each page, at 2560×1440.
void match3_map(benchmark::State& benchmark_state) {
  test::FrameTimes frame_times;
  for ([[maybe_unused]] auto iteration : benchmark_state) {
    test::HeadlessDriver driver{{"match3", "--level", "1"}};
    driver.resize({2560, 1440});
    driver.render_pixels();
    const Point button_position = driver.find_text_position("Map");
    for (int page = 0; page < kWorldCount; ++page) {
      frame_times.measure_call([&] {
        page == 0 ? driver.click(button_position) : driver.press_key("Y");
        driver.render_pixels();
      });
      frame_times.measure_frames(driver, 200ms);
    }
  }
  frame_times.report_percentiles(benchmark_state);
}
BENCHMARK(match3_map)->Iterations(2);

}  // namespace
}  // namespace brolly::match3
