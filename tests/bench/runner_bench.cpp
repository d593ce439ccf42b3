#include <malloc.h>

#include "bench/frame_times.hpp"
#include "games/runner/bot_input_driver.hpp"
#include "games/runner/renderer/environment.hpp"
#include "storage/save_file.hpp"

namespace brolly::runner {
namespace {

using test::HeadlessDriver;

/// The run is at kMaxSpeed, and it is night on some courses.
constexpr Duration kSampleStart = 248s;
constexpr Duration kSampleDuration = 14s;

bool has_heaviest_weather(Seed seed, Duration time) {
  const Conditions conditions = Conditions::from_run_time(seed, to_seconds(time));
  return conditions.rain == 1 && conditions.fog == 1 &&
         Environment::from_conditions(conditions, District::old_town, District::old_town, 1).darkness == 1;
}

/// Returns the first seed with rain, fog and night from `start` to `end` of a run.
std::string find_heaviest_weather_seed(Duration start, Duration end) {
  for (std::uint64_t seed = 1; seed < 10'000; ++seed) {
    if (has_heaviest_weather(Seed{seed}, start) && has_heaviest_weather(Seed{seed}, end)) {
      return std::to_string(seed);
    }
  }
  throw std::runtime_error("no course has the heaviest weather during the sample");
}

void measure_frame(test::FrameTimes& times, HeadlessDriver& driver, BotInputDriver& bot) {
  times.measure_call([&] {
    bot.play_for(HeadlessDriver::kFrameInterval);
    driver.render_pixels();
  });
}

void runner_heaviest_weather(benchmark::State& state) {
  const std::string seed = find_heaviest_weather_seed(kSampleStart, kSampleStart + kSampleDuration);
  test::FrameTimes times;
  for ([[maybe_unused]] auto iteration : state) {
    HeadlessDriver driver{{"runner", "--seed", seed}};
    driver.resize({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))});
    BotInputDriver bot{driver};
    bot.play_for(kSampleStart);
    driver.render_pixels();
    state.SetLabel("seed " + seed);
    for (Duration elapsed{}; elapsed < kSampleDuration; elapsed += HeadlessDriver::kFrameInterval) {
      measure_frame(times, driver, bot);
    }
  }
  times.report_percentiles(state);
}
BENCHMARK(runner_heaviest_weather)->Args({1280, 720})->Args({1920, 1080})->Args({2560, 1440})->Iterations(2);

/// Starts in the district before the one of argument 0, and measures from 90 m before its start until the run is in
/// night, rain and fog. `entry_worst_ms` covers the frames until 30 m after the start.
void runner_district(benchmark::State& state) {
  constexpr Duration kWeatherStart = 71s;
  constexpr Duration kEnd = 77s;
  const auto index = static_cast<std::size_t>(state.range(0));
  const District previous_district = kDistricts.at((index + kDistricts.size() - 1) % kDistricts.size());
  const std::string seed = find_heaviest_weather_seed(kWeatherStart, kEnd);
  const RunOptions options{.start_district = previous_district};
  const Zone zone = simulate_with_bot(make_initial_state(Mode::endless, Seed{std::stoull(seed)}, options),
                                      kEnd / 1s * kTicksPerSecond)
                        .course.zones.at(1);
  state.SetLabel(std::string{get_district_id(zone.district)});
  test::FrameTimes times;
  for ([[maybe_unused]] auto iteration : state) {
    HeadlessDriver driver{{"runner", "--seed", seed, "--option", std::string{get_district_id(previous_district)}}};
    driver.resize({static_cast<int>(state.range(1)), static_cast<int>(state.range(2))});
    BotInputDriver bot{driver};
    const GameState& game = bot.get_state();
    // These frames bring the texture cache to the state that play would leave it in.
    while (game.x < zone.start_x - metres(90) && !game.is_over()) {
      bot.play_for(250ms);
      driver.render_pixels();
    }
    while (game.x < zone.start_x + metres(30) && !game.is_over()) {
      measure_frame(times, driver, bot);
    }
    state.counters["entry_worst_ms"] = times.compute_percentile(100);
    while (game.tick < kEnd / 1s * kTicksPerSecond && !game.is_over()) {
      measure_frame(times, driver, bot);
    }
  }
  times.report_percentiles(state);
}
BENCHMARK(runner_district)
    ->ArgsProduct({benchmark::CreateDenseRange(0, kDistrictCount - 1, 1), {1280}, {720}})
    ->ArgsProduct({benchmark::CreateDenseRange(0, kDistrictCount - 1, 1), {1920}, {1080}})
    ->Iterations(1);

double get_heap_megabytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// Measures the heap of the whole app, which saves as usual and renders one frame per second.
void runner_four_hours(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    HeadlessDriver driver{{"runner", "--seed", "1"}};
    BotInputDriver bot{driver};
    for (int hour = 1; hour <= 4; ++hour) {
      double max_megabytes = 0;
      for (Duration elapsed{}; elapsed < 1h; elapsed += 1s) {
        bot.play_for(1s);
        driver.render_pixels();
        driver.platform_services.sounds.clear();  // FakePlatformServices logs every sound.
        max_megabytes = std::max(max_megabytes, get_heap_megabytes());
        // Snapshots, which empty the log of writes, follow the real clock.
        if (elapsed % 5min == 0us) {
          driver.get_store().run_blocking([](storage::SaveFile& file) {
            file.take_snapshot();
            return true;
          });
        }
      }
      state.counters["heap_mb_hour_" + std::to_string(hour)] = max_megabytes;
    }
    state.counters["kilometres"] = static_cast<double>(driver.get_status().score) / 1000;
  }
}
BENCHMARK(runner_four_hours)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace brolly::runner
