#include <map>
#include <thread>

#include "bench/frame_times.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {
namespace {

/// A pixel near the bottom of the window, which opens in the centre of the screen.
constexpr Point kProbePosition{800, 820};

/// Measures the time from launch to the first frame, with an empty save. The screens are interleaved so that noise
/// affects them equally.
void measure_start_up(benchmark::State& state) {
  const XvfbDriver driver;
  const auto wait_for_window = [&](bool is_visible) {
    while ((driver.read_screen_pixel(kProbePosition) != 0) != is_visible) {
      std::this_thread::sleep_for(200us);
    }
  };
  std::map<std::string, FrameTimes> times;
  for ([[maybe_unused]] auto iteration : state) {
    for (const std::string screen : {"launcher", "2048", "match3", "runner"}) {
      const TempDirectory data_directory;
      Arguments command{BROLLY_PROGRAM, "--window", "610x656", "--data-dir", data_directory.get_path()};
      if (screen != "launcher") {
        command.push_back(screen);
      }
      wait_for_window(false);
      std::optional<Process> program;
      times[screen].measure_call([&] {
        program.emplace(driver.make_display_command(command));
        wait_for_window(true);
      });
    }
  }
  for (auto& [screen, samples] : times) {
    state.counters[screen + "_ms"] = samples.compute_percentile(50);
  }
}
BENCHMARK(measure_start_up)->Iterations(41);

}  // namespace
}  // namespace brolly::test
