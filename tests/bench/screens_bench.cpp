#include "bench/frame_times.hpp"

namespace brolly::test {
namespace {

constexpr render::PixelSize kWindowSize{2560, 1440};

/// Measures the frames from each key press to the end of the fade, with no texture of the new screen cached.
void measure_screen_change(benchmark::State& state, const Arguments& arguments, const Arguments& keys) {
  FrameTimes times;
  for ([[maybe_unused]] auto iteration : state) {
    HeadlessDriver driver{arguments};
    driver.resize(kWindowSize);
    driver.render_pixels();
    for (const std::string& key : keys) {
      times.measure_call([&] {
        driver.press_key(key);
        driver.render_pixels();
      });
      times.measure_frames(driver, 200ms);
    }
  }
  times.report_percentiles(state);
}
BENCHMARK_CAPTURE(measure_screen_change, menus, {}, {"O", "Escape", "B", "Escape", "C", "Escape"})->Iterations(3);
BENCHMARK_CAPTURE(measure_screen_change, into_2048, {}, {"Return", "P", "F1", "Escape", "N"})->Iterations(3);
BENCHMARK_CAPTURE(measure_screen_change, into_match3, {}, {"Right", "Return", "P", "F1", "Escape", "N"})->Iterations(3);
BENCHMARK_CAPTURE(measure_screen_change, into_runner, {}, {"Right", "Right", "Return", "P", "F1", "Escape", "N"})
    ->Iterations(3);

void measure_resize(benchmark::State& state, const Arguments& arguments) {
  FrameTimes times;
  HeadlessDriver driver{arguments};
  driver.render_pixels();
  int size_reduction = 0;
  for ([[maybe_unused]] auto iteration : state) {
    times.measure_call([&] {
      driver.resize({kWindowSize.width - size_reduction, kWindowSize.height - size_reduction});
      driver.render_pixels();
    });
    size_reduction += 9;
  }
  times.report_percentiles(state);
}
BENCHMARK_CAPTURE(measure_resize, launcher, {})->Iterations(10);
BENCHMARK_CAPTURE(measure_resize, 2048, {"2048"})->Iterations(10);
BENCHMARK_CAPTURE(measure_resize, match3, {"match3"})->Iterations(10);
BENCHMARK_CAPTURE(measure_resize, runner, {"runner"})->Iterations(10);

}  // namespace
}  // namespace brolly::test
