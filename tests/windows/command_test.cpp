// The Windows program's commands, compared with those of the Linux program.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <format>
#include <fstream>
#include <ranges>

#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"
#include "games/match3/driver_helpers.hpp"
#include "support/headless_driver.hpp"
#include "support/random_actions.hpp"
#include "windows/wine_driver.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;

Arguments concatenate(Arguments first, const Arguments& second) {
  first.append_range(second);
  return first;
}

Arguments format_arguments(const std::string& game_id, const games::GameConfig& config) {
  Arguments arguments{game_id, "--mode", config.mode};
  arguments.emplace_back(config.is_daily() ? "--date=2027-01-05" : "--seed=18446744073709551557");
  if (config.size) {
    arguments.push_back(std::format("--size={}", *config.size));
  }
  if (config.level) {
    arguments.push_back(std::format("--level={}", *config.level));
  }
  if (config.option) {
    arguments.push_back("--option=" + *config.option);
  }
  return arguments;
}

/// Returns the game and its options for the first and the last variant of every mode, and for every size and option.
std::vector<std::pair<Arguments, std::string>> list_games_with_actions() {
  constexpr int kActionCount = 80;
  std::vector<std::pair<Arguments, std::string>> cases;
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    const games::GameInfo& info = definition->get_info();
    for (const games::GameConfig& config : games::list_variants(info)) {
      if (config.level > 1 && config.level != games::get_mode_info(info, config.mode).level_count) {
        continue;
      }
      games::InMemoryGameStorage storage;
      const auto instance = definition->create_instance(
          games::resolve_config(*definition, config, ProgressStore{}, parse_date("2027-01-05")), storage);
      Random random{Seed{cases.size()}};
      std::string actions;
      for (int index = 0; index < kActionCount; ++index) {
        actions += (random.next_bool(1, 8) ? make_random_action(*instance, random) : "bot") + '\n';
      }
      cases.emplace_back(format_arguments(info.id, config), actions);
    }
  }
  return cases;
}

class WindowsCommandTest : public testing::Test {
 protected:
  /// Both expect exit status 0.
  [[nodiscard]] std::string run_on_windows(const Arguments& arguments, const std::string& input = {}) const {
    return get_output(wine_.run(concatenate({"brolly.com"}, arguments), input));
  }
  [[nodiscard]] static std::string run_on_linux(const Arguments& arguments, const std::string& input = {}) {
    return get_output(run_command(concatenate({BROLLY_PROGRAM}, arguments), input));
  }

  /// Compares the Windows user's save with the one in `directory`.
  void expect_same_progress(const std::filesystem::path& directory) const {
    for (const Arguments& command : {Arguments{"records"}, {"show", "2048"}, {"show", "match3"}, {"show", "runner"}}) {
      EXPECT_EQ(run_on_windows(command), run_on_linux(concatenate(command, {"--data-dir", directory})));
    }
  }

  /// Saves one started game of each kind in `directory`, with the Linux code.
  static void play_each_game(const std::filesystem::path& directory) {
    for (const std::string game_id : {"2048", "match3", "runner"}) {
      HeadlessDriver driver{{game_id, "--data-dir", directory}};
      driver.press_keys({"Space", "Left", "Up", "Right"});
      driver.advance_time(500ms);
      if (game_id == "match3") {
        ASSERT_TRUE(match3::play_bot_swap(driver));
      }
    }
  }

  WineDriver wine_;
  TempDirectory directory_;

 private:
  static std::string get_output(const CommandResult& result) {
    EXPECT_EQ(result.exit_status, 0) << result.errors;
    return result.output;
  }
};

TEST_F(WindowsCommandTest, SimPrintsTheSameBytesInEveryMode) {
  for (const auto& [arguments, actions] : list_games_with_actions()) {
    const Arguments command = concatenate({"sim", "--think-ms=0.5"}, arguments);
    const std::string expected = run_on_linux(command, actions);
    EXPECT_EQ(std::ranges::count(expected, '\n'), std::ranges::count(actions, '\n') + 1);
    EXPECT_TRUE(run_on_windows(command, actions) == expected) << join(command, " ");
  }
}

TEST_F(WindowsCommandTest, BotsPlayTheSameGamesInEveryMode) {
  const auto parse_summary = [](const std::string& output) {
    Json summary = Json::parse(output);
    summary.erase("cpu_ms_per_move");
    return summary;
  };
  const Arguments skills{"casual", "regular", "expert"};
  for (const auto& [index, game] : std::views::enumerate(list_games_with_actions())) {
    // A game on a larger board lasts for hours.
    if (std::ranges::any_of(game.first,
                            [](auto& option) { return option.starts_with("--size=") && option > "--size=4"; })) {
      continue;
    }
    // --seconds would remove the move limit of the other games' endless modes.
    const std::string limit = game.first.front() == "runner" ? "--seconds=60" : "--think-ms=0.05";
    const Arguments command = concatenate({"bot", "--games=1", limit, "--skill", skills[index % 3]}, game.first);
    EXPECT_EQ(parse_summary(run_on_windows(command)), parse_summary(run_on_linux(command))) << join(command, " ");
  }
}

TEST_F(WindowsCommandTest, ShellWaitsForTheCommandAndGetsItsExitStatus) {
  EXPECT_EQ(wine_.run({"cmd", "/c", "brolly sim 2048 --seed 1"}, "left\r\n").output,
            run_on_linux({"sim", "2048", "--seed", "1"}, "left\n"));
  // Wine 8's cmd pipes through a file in TMP, and loses the input if that path has a space, as the user's name does.
  EXPECT_EQ(wine_.run({"cmd", "/c", R"(set TMP=C:\windows& echo left| brolly sim 2048 --seed 1)"}).output,
            run_on_linux({"sim", "2048", "--seed", "1"}, "left\n"));
  EXPECT_EQ(wine_.run({"cmd", "/c", "brolly sim chess"}).exit_status, 2);
}

TEST_F(WindowsCommandTest, BothProgramsWorkThroughPipes) {
  for (const char* program : {"brolly.com", "brolly.exe"}) {
    Arguments command{"sh", "-c", R"(cat | "$@" | cat)", "sh"};
    command.append_range(wine_.make_command({program, "sim", "2048", "--seed", "1"}));
    EXPECT_EQ(run_command(command, "left\r\n").output, run_on_linux({"sim", "2048", "--seed", "1"}, "left\n"));
  }
}

TEST_F(WindowsCommandTest, BothProgramsReportAnArgumentOutsideAsciiInUtf8) {
  const CommandResult expected = run_command({BROLLY_PROGRAM, "sim", "游戏é😀"});
  ASSERT_THAT(expected.errors, HasSubstr("游戏é😀"));
  for (const char* program : {"brolly.com", "brolly.exe"}) {
    const CommandResult result = wine_.run({program, "sim", "游戏é😀"});
    EXPECT_EQ(result.exit_status, 2);
    EXPECT_EQ(result.errors, expected.errors);
  }
}

TEST_F(WindowsCommandTest, LevelFileFromNotepadOpens) {
  const std::string level =
      "\uFEFFmoves: 3\r\nanimals: fox chick panda frog\r\ngoal: 9 foxes\r\nboard:\r\n"
      ". . . . .\r\n. . . . .\r\n. . . . .\r\n. . . . .\r\n. . . . .";
  std::ofstream{directory_ / "关卡.txt"} << level;
  const Arguments command{"sim", "match3", "--seed=1", "--level-file", directory_ / "关卡.txt"};
  EXPECT_EQ(run_on_windows(command), run_on_linux(command));
}

TEST_F(WindowsCommandTest, ExportMovesToWindowsAndBack) {
  play_each_game(directory_ / "linux");
  const std::filesystem::path home_directory = WineDriver::get_app_data_directory() / "../..";
  std::ignore = run_on_linux({"export", home_directory / "进度 1.db", "--data-dir", directory_ / "linux"});
  EXPECT_THAT(run_on_windows({"import", "~\\进度 1.db"}), HasSubstr("C:\\users\\玩家 Zoë\\进度 1.db"));
  expect_same_progress(directory_ / "linux");

  std::ignore = run_on_windows({"export", "~\\进度 1.db"});
  std::ignore = run_on_linux({"import", home_directory / "进度 1.db", "--data-dir", directory_ / "returned"});
  expect_same_progress(directory_ / "returned");
}

TEST_F(WindowsCommandTest, DataDirectoryMovesToWindowsAndBack) {
  play_each_game(directory_ / "linux");
  copy(directory_ / "linux", WineDriver::get_data_directory(), std::filesystem::copy_options::recursive);
  expect_same_progress(directory_ / "linux");

  const int move_count = wine_.read_saved_state("2048")["moves"];
  wine_.launch({"2048"});
  wine_.display.press_keys("Down");
  wine_.quit();
  copy(WineDriver::get_data_directory(), directory_ / "returned", std::filesystem::copy_options::recursive);
  expect_same_progress(directory_ / "returned");
  EXPECT_EQ((HeadlessDriver{{"2048", "--data-dir", directory_ / "returned"}}.get_state()["moves"]), move_count + 1);
}

}  // namespace
}  // namespace brolly::test
