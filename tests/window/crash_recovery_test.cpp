// The environment variable BROLLY_KILL_COUNT sets how many times each test kills the program. The default is 10.

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

#include "games/twenty48/driver_helpers.hpp"
#include "support/headless_driver.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {
namespace {

class CrashRecoveryTest : public testing::Test {
 public:
  static int get_kill_count() {
    const char* value = std::getenv("BROLLY_KILL_COUNT");  // NOLINT(concurrency-mt-unsafe): never modified
    return value == nullptr ? 10 : std::stoi(value);
  }

  void kill_after_random_delay(Process& program, Duration max_delay) {
    std::this_thread::sleep_for(max_delay * random.next_int(1000) / 1000);
    program.send_signal(SIGKILL);
    ASSERT_EQ(program.wait_for_exit(), 128 + SIGKILL) << program.read_stderr();
  }

  void expect_intact_save() const {
    const SQLite::Database database{driver.get_data_directory() / "brolly.db"};
    SQLite::Statement query{database, "SELECT *, (SELECT count(*) FROM set_aside) FROM pragma_integrity_check"};
    query.executeStep();
    EXPECT_EQ(query.getColumn(0).getString(), "ok");
    EXPECT_EQ(query.getColumn(1).getInt(), 0);
    EXPECT_FALSE(exists(driver.get_data_directory() / "brolly.db.damaged-1"));
  }

  Random random{Seed{1}};
  XvfbDriver driver;
  const Arguments game_arguments{"2048", "--size", "8", "--seed", "1", "--window", "480x480", "--mute"};
};

TEST_F(CrashRecoveryTest, KillDuringMoveLosesAtMostThatMove) {
  HeadlessDriver reference_driver{game_arguments};
  twenty48::skip_assist_confirmation(reference_driver);
  // Applies a random legal move to `reference_driver` and returns its key.
  const auto apply_random_move = [&] {
    for (const Json previous_state = reference_driver.get_state();;) {
      const std::string key = random.pick_element(std::vector{"Left", "Right", "Up", "Down"});
      if (reference_driver.press_key(key); reference_driver.get_state() != previous_state) {
        return key;
      }
    }
  };
  for (int kill_index = 0; kill_index < get_kill_count(); ++kill_index) {
    driver.launch(game_arguments);
    std::vector<std::uint32_t> idle_pixels;
    ASSERT_TRUE(wait_until([&] {
      std::this_thread::sleep_for(50ms);
      const std::vector<std::uint32_t> previous_pixels = std::exchange(idle_pixels, driver.read_screen());
      return previous_pixels == idle_pixels;
    }));
    driver.press_keys(apply_random_move(), 0ms);
    const Json displayed_board = reference_driver.get_state()["board"];
    ASSERT_TRUE(wait_until([&] { return driver.read_screen() != idle_pixels; }));
    driver.press_keys(apply_random_move(), 0ms);
    kill_after_random_delay(driver.get_process(), random.next_bool(1, 2) ? 1ms : 30ms);

    if (driver.read_saved_state("2048")["board"] == displayed_board) {
      reference_driver.press_key("U");
    }
    ASSERT_EQ(driver.read_saved_state("2048")["board"], reference_driver.get_state()["board"]) << "kill " << kill_index;
  }
  expect_intact_save();
}

TEST_F(CrashRecoveryTest, KillDuringStartUpOrWriteBurstLosesNoSavedMove) {
  Arguments command{BROLLY_PROGRAM, "--data-dir", driver.get_data_directory()};
  command.insert(command.end(), game_arguments.begin(), game_arguments.end());
  std::string key_burst;
  for (int index = 0; index < 10; ++index) {
    key_burst += " Left Down Right Up";
  }
  int move_count = 0;
  for (int kill_index = 0; kill_index < get_kill_count(); ++kill_index) {
    if (kill_index % 2 == 0) {
      Process starting_program{driver.make_display_command(command)};
      kill_after_random_delay(starting_program, 40ms);
    } else {
      driver.launch(game_arguments);
      driver.press_keys(key_burst, 0ms);
      kill_after_random_delay(driver.get_process(), 5ms);
    }
    const int saved_move_count = driver.read_saved_state("2048").value("moves", 0);
    ASSERT_GE(saved_move_count, std::exchange(move_count, saved_move_count)) << "kill " << kill_index;
  }
  expect_intact_save();
  HeadlessDriver reopened_driver{{"2048", "--data-dir", driver.get_data_directory()}};
  twenty48::skip_assist_confirmation(reopened_driver);
  reopened_driver.press_keys(Arguments(static_cast<std::size_t>(move_count), "U"));
  EXPECT_GT(move_count, 0);
  EXPECT_EQ(reopened_driver.get_state()["board"], HeadlessDriver{game_arguments}.get_state()["board"])
      << "undoing every saved move must restore the initial board";
}

}  // namespace
}  // namespace brolly::test
