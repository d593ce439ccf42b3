#include <nlohmann/json.hpp>

#include <format>
#include <functional>
#include <stdexcept>
#include <thread>

#include "bench/frame_times.hpp"
#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"
#include "games/twenty48/driver_helpers.hpp"
#include "storage/saved_game_writer.hpp"
#include "storage/store.hpp"

namespace brolly::test {
namespace {

/// Saves a game of `move_count` bot moves in `data_directory`.
void save_bot_game(const std::filesystem::path& data_directory, int board_size, std::int64_t move_count) {
  const games::GameRegistry registry = games::make_game_registry(BROLLY_ASSETS);
  games::GameDefinition& definition = *registry.front();
  const games::GameConfig config =
      games::resolve_config(definition, {.size = board_size, .seed = Seed{1}}, ProgressStore{}, Date{});
  games::InMemoryGameStorage game_storage;
  const auto instance = definition.create_instance(config, game_storage);
  storage::Store store{data_directory, storage::AccessMode::read_write};
  storage::SavedGameWriter writer{
      store, storage::GameDescriptor{definition.get_info().id, config.get_slot_key(), config.get_variant_key(),
                                     dump_json_line(write_json(config))}};
  for (std::int64_t index = 0; index < move_count; ++index) {
    if (!instance->apply_bot_move({.think_ms = board_size == 4 ? 0.05 : 0})) {
      throw std::runtime_error(std::format("the game ended after {} of {} moves", index, move_count));
    }
    writer.write_step(index, game_storage.get_step_log().read_steps(index, index + 1).value().front());
  }
  writer.save_state(dump_json_line(instance->serialise_state()), instance->get_status(), {});
}

/// The app, launched on a game from save_bot_game.
struct SavedGameFixture {
  SavedGameFixture(int board_size, std::int64_t move_count) {
    driver.quit();
    save_bot_game(driver.get_data_directory(), board_size, move_count);
    relaunch_app();
    twenty48::skip_assist_confirmation(driver);
  }

  void relaunch_app() { driver.relaunch({"2048", "--window", "610x656"}); }
  void wait_for_writes() const { driver.get_store().wait_until_idle(); }

  HeadlessDriver driver;
};

/// Renders frames in real time, in which the search thread runs.
void render_until(HeadlessDriver& driver, const std::function<bool()>& predicate, Duration frame_interval) {
  for (driver.render_pixels(); !predicate(); driver.render_pixels()) {
    std::this_thread::sleep_for(frame_interval);
    driver.advance_time(frame_interval);
  }
}

void configure_move_counts(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(200)->Arg(200'000)->Iterations(100)->MeasureProcessCPUTime()->Unit(benchmark::kMicrosecond);
}

void twenty48_save(benchmark::State& state) {
  SavedGameFixture fixture{8, state.range()};
  const Arguments keys{"Left", "Down", "Right", "Up"};
  std::size_t press_count = 0;
  for ([[maybe_unused]] auto iteration : state) {
    fixture.driver.press_key(keys[press_count++ % keys.size()]);
    fixture.wait_for_writes();
  }
}
BENCHMARK(twenty48_save)->Apply(configure_move_counts);

void twenty48_undo(benchmark::State& state) {
  SavedGameFixture fixture{8, state.range()};
  for ([[maybe_unused]] auto iteration : state) {
    fixture.driver.press_key("U");
    fixture.wait_for_writes();
  }
}
BENCHMARK(twenty48_undo)->Apply(configure_move_counts);

void twenty48_reopen(benchmark::State& state) {
  SavedGameFixture fixture{8, state.range()};
  for ([[maybe_unused]] auto iteration : state) {
    // The snapshot at exit is taken after the window has closed.
    state.PauseTiming();
    fixture.driver.quit();
    state.ResumeTiming();
    fixture.relaunch_app();
    fixture.wait_for_writes();
  }
}
BENCHMARK(twenty48_reopen)->Apply(configure_move_counts);

/// Measures a key press and every frame of its animation.
void twenty48_move(benchmark::State& state) {
  SavedGameFixture fixture{4, 200};
  HeadlessDriver& driver = fixture.driver;
  const Arguments keys{"Left", "U", "Right", "U", "Up", "U", "Down", "U"};
  std::size_t press_count = 0;
  for ([[maybe_unused]] auto iteration : state) {
    driver.press_key(keys[press_count++ % keys.size()]);
    for (driver.render_pixels(); !driver.is_idle(); driver.render_pixels()) {
      driver.advance_time(HeadlessDriver::kFrameInterval);
    }
  }
}
BENCHMARK(twenty48_move)->Iterations(200)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

void request_hint_and_wait(HeadlessDriver& driver) {
  driver.press_key("H");
  render_until(driver, [&] { return driver.has_text("\nbest\n"); }, 1ms);
}

void twenty48_first_hint(benchmark::State& state) {
  SavedGameFixture fixture{4, 200};
  FrameTimes times;
  for ([[maybe_unused]] auto iteration : state) {
    fixture.relaunch_app();
    fixture.driver.render_pixels();
    times.measure_call([&] { request_hint_and_wait(fixture.driver); });
  }
  times.report_percentiles(state);
}
BENCHMARK(twenty48_first_hint)->Iterations(9);

/// Requests each hint immediately after the state changes, before it can be prefetched.
void twenty48_later_hint(benchmark::State& state) {
  SavedGameFixture fixture{4, 200};
  request_hint_and_wait(fixture.driver);
  FrameTimes times;
  for ([[maybe_unused]] auto iteration : state) {
    fixture.driver.press_key("U");
    times.measure_call([&] { request_hint_and_wait(fixture.driver); });
  }
  times.report_percentiles(state);
}
BENCHMARK(twenty48_later_hint)->Iterations(100);

/// Measures the review of 2,000 moves, including loading the network.
void twenty48_review(benchmark::State& state) {
  SavedGameFixture fixture{4, 2'000};
  FrameTimes times;
  for ([[maybe_unused]] auto iteration : state) {
    fixture.relaunch_app();
    times.measure_call([&] {
      fixture.driver.click("Review");
      render_until(fixture.driver, [&] { return !fixture.driver.has_text("Cancel"); }, HeadlessDriver::kFrameInterval);
    });
  }
  times.report_percentiles(state);
}
BENCHMARK(twenty48_review)->Iterations(5);

}  // namespace
}  // namespace brolly::test
