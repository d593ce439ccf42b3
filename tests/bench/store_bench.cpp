#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <functional>
#include <sstream>
#include <stdexcept>

#include "bench/frame_times.hpp"
#include "cli/program.hpp"
#include "games/api/game_config.hpp"
#include "storage/saved_game_writer.hpp"
#include "storage/store.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

/// A save with `game_count` finished games.
class PopulatedSave {
 public:
  explicit PopulatedSave(std::int64_t game_count) {
    HeadlessDriver driver{{"2048", "--data-dir", directory_.get_path()}};
    while (!driver.get_status().is_over) {
      driver.press_keys({"Left", "Down", "Right", "Up"});
    }
    const std::string final_state = dump_json_line(driver.get_state());
    driver.quit();

    storage::Store store{directory_.get_path(), storage::AccessMode::read_write};
    Random random;
    for (std::int64_t index = 0; index < game_count; ++index) {
      const games::GameConfig config{.mode = "classic", .size = 4, .seed = Seed{random.next_uint64()}};
      storage::SavedGameWriter writer{
          store, {"2048", config.get_slot_key(), config.get_variant_key(), dump_json_line(write_json(config))}};
      for (int move = 0; move < 10; ++move) {
        writer.write_step(move, "a move");
      }
      writer.save_state(final_state,
                        {.score = random.next_int(20'000), .is_over = true, .is_started = true, .is_ranked = true},
                        driver.platform_services.get_current_time().utc);
    }
  }

  [[nodiscard]] Arguments get_arguments() const { return {"--data-dir", directory_.get_path()}; }
  [[nodiscard]] double get_megabytes() const { return static_cast<double>(file_size(directory_ / "brolly.db")) / 1e6; }

 private:
  TempDirectory directory_;
};

/// Reports the median duration of `operation` as the counter `name`. `restore` runs after each sample, untimed.
void measure_operation(benchmark::State& state, const std::string& name, const std::function<void()>& operation,
                       const std::function<void()>& restore) {
  constexpr int kSampleCount = 5;
  FrameTimes times;
  for (int index = 0; index < kSampleCount; ++index) {
    times.measure_call(operation);
    restore();
  }
  state.counters[name + "_ms"] = times.compute_percentile(50);
}

void measure_screen_changes(benchmark::State& state, const PopulatedSave& save) {
  HeadlessDriver driver{save.get_arguments()};
  const auto measure_screen = [&](const std::string& name, const std::function<void()>& open,
                                  const std::function<void()>& close) {
    measure_operation(
        state, name,
        [&] {
          open();
          driver.render_pixels();
        },
        [&] {
          close();
          driver.advance_time(10s);
        });
  };
  const auto press = [&](const char* key) { return [&driver, key] { driver.press_key(key); }; };
  const auto click = [&](const char* text) { return [&driver, text] { driver.click(text); }; };
  driver.quit();
  measure_operation(
      state, "launcher",
      [&] {
        driver.relaunch(save.get_arguments());
        driver.render_pixels();
      },
      [&] { driver.quit(); });
  driver.relaunch(save.get_arguments());
  measure_screen("calendar", press("C"), press("Escape"));
  measure_screen("records", press("B"), press("Escape"));
  measure_screen("game", click("2048"), [&] { driver.relaunch(save.get_arguments()); });
  driver.relaunch({"2048", "--size", "5"});
  measure_screen("modes", press("N"), press("Escape"));
  driver.press_keys({"Left", "Down", "P"});
  measure_screen("recent_games", click("Recent games"), press("Escape"));

  driver.relaunch({"--profile", "Ann"});
  const auto play_and_list_profiles = [&] {
    driver.relaunch({"2048", "--size", "5"});
    driver.press_keys({"Left", "Down", "Right", "Up", "P"});
    driver.click("Arcade");
    driver.press_key("P");
    driver.advance_time(10s);
  };
  play_and_list_profiles();
  measure_screen("profile_switch", click("Ann"), [&] {
    driver.press_key("P");
    driver.advance_time(10s);
    driver.click("Player 1");
    play_and_list_profiles();
  });
}

void measure_commands(benchmark::State& state, const PopulatedSave& save) {
  const TempDirectory directory;
  const std::string export_path = (directory / "export.db").string();
  for (Arguments command : {Arguments{"records"}, {"show", "2048"}, {"export", export_path}, {"import", export_path}}) {
    command.append_range(save.get_arguments());
    const auto run_command = [&] {
      std::stringstream stream;
      if (cli::run_program(command, BROLLY_ASSETS, {stream, stream, stream}) != 0) {
        throw std::runtime_error(stream.str());
      }
    };
    measure_operation(state, command.front() + "_command", run_command, [] {});
  }
}

/// Times each screen change and each command that reads the save, which has argument 0 games.
void measure_save_size(benchmark::State& state) {
  const PopulatedSave save{state.range()};
  for ([[maybe_unused]] auto iteration : state) {
    measure_screen_changes(state, save);
    measure_commands(state, save);
  }
  state.counters["file_MB"] = save.get_megabytes();
}
BENCHMARK(measure_save_size)->Arg(30)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace brolly::test
