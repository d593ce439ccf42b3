#include <SDL.h>

#include <fstream>
#include <functional>
#include <memory>
#include <string>

#include "bench/frame_times.hpp"
#include "games/match3/driver_helpers.hpp"
#include "games/runner/bot_input_driver.hpp"
#include "render/dirty_region_tracker.hpp"
#include "render/render_backend.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::test {
namespace {

constexpr int kPlayFrameCount = 900;

/// Returns a function that plays one frame of the open game, given the frame's index.
std::function<void(int)> make_frame_player(HeadlessDriver& driver, const std::string& game_id) {
  if (game_id == "runner") {
    return [bot = std::make_shared<runner::BotInputDriver>(driver)](int /*frame_index*/) {
      bot->play_for(HeadlessDriver::kFrameInterval);
    };
  }
  return [&driver, game_id](int frame_index) {
    if (game_id == "2048" && frame_index % 12 == 0) {
      driver.press_key(Arguments{"Left", "Down", "Right", "Down"}.at(frame_index / 12 % 4));
    } else if (game_id == "match3" && frame_index % 60 == 0) {
      const match3::GameState state = match3::read_state(driver);
      driver.press_keys(match3::make_swap_keys(match3::find_best_swap(state).value(), state.board));
    }
    driver.advance_time(HeadlessDriver::kFrameInterval);
  };
}

double read_resident_megabytes() {
  double page_count = 0;
  std::ifstream{"/proc/self/statm"} >> page_count >> page_count;
  return page_count * 4 / 1024;
}

/// Measures 15 s of play in an offscreen window whose height is argument 0. `paint_ms` is the back end's part of the
/// median frame. The set-up of the first GPU run includes loading the driver.
void measure_play(benchmark::State& state, const std::string& game_id, bool is_gpu) {
  const render::PixelSize size{static_cast<int>(state.range(0)) * 16 / 9, static_cast<int>(state.range(0))};
  HeadlessDriver driver{{game_id, "--seed", "1"}};
  driver.resize(size);
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  const double initial_megabytes = read_resident_megabytes();
  render::UniqueHandle<SDL_Window, SDL_DestroyWindow> window;
  std::unique_ptr<render::RenderBackend> backend;
  FrameTimes set_up_time;
  set_up_time.measure_call([&] {
    if (SDL_GetCurrentVideoDriver() == nullptr) {
      SDL_VideoInit("offscreen");
    }
    window.reset(SDL_CreateWindow("", 0, 0, size.width, size.height, is_gpu ? SDL_WINDOW_OPENGL : 0));
    backend = is_gpu ? render::make_gpu_backend(window.get(), render::CpuRasteriserPolicy::reject)
                     : render::make_surface_backend(window.get());
  });
  if (!backend) {
    state.SkipWithError("there is no GPU");
    return;
  }
  state.counters["set_up_ms"] = set_up_time.compute_percentile(50);
  state.counters["set_up_mb"] = read_resident_megabytes() - initial_megabytes;

  const std::function<void(int)> play_frame = make_frame_player(driver, game_id);
  render::DirtyRegionTracker dirty_regions;
  FrameTimes times;
  FrameTimes paint_times;
  for ([[maybe_unused]] auto iteration : state) {
    for (int frame_index = 0; frame_index < kPlayFrameCount; ++frame_index) {
      times.measure_call([&] {
        play_frame(frame_index);
        const render::DrawList& draw_list = driver.draw_frame().get_draw_list();
        if (const auto regions = dirty_regions.compute_dirty_regions(draw_list, size); !regions.empty()) {
          paint_times.measure_call([&] { backend->present(draw_list, regions); });
        }
      });
    }
  }
  times.report_percentiles(state);
  state.counters["paint_ms"] = paint_times.compute_percentile(50);
  state.counters["paint_p99_ms"] = paint_times.compute_percentile(99);
}

void add_window_heights(benchmark::internal::Benchmark* benchmark) { benchmark->Arg(1080)->Arg(2160)->Iterations(1); }

BENCHMARK_CAPTURE(measure_play, 2048_software, "2048", false)->Apply(add_window_heights);
BENCHMARK_CAPTURE(measure_play, match3_software, "match3", false)->Apply(add_window_heights);
BENCHMARK_CAPTURE(measure_play, runner_software, "runner", false)->Apply(add_window_heights);
BENCHMARK_CAPTURE(measure_play, 2048_gpu, "2048", true)->Apply(add_window_heights);
BENCHMARK_CAPTURE(measure_play, match3_gpu, "match3", true)->Apply(add_window_heights);
BENCHMARK_CAPTURE(measure_play, runner_gpu, "runner", true)->Apply(add_window_heights);

}  // namespace
}  // namespace brolly::test
