#include "cli/program.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

#include "core/files.hpp"
#include "core/parsing.hpp"
#include "support/headless_driver.hpp"
#include "support/process.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;

struct ProgramResult {
  int exit_status = 0;
  std::string output;
  std::string error_output;

  [[nodiscard]] std::vector<Json> parse_output_lines() const {
    std::vector<Json> values;
    for (const std::string_view line : split(trim(output), '\n')) {
      values.push_back(Json::parse(line));
    }
    return values;
  }
};

ProgramResult run_in_process(const Arguments& arguments, const std::string& input = {}) {
  std::istringstream input_stream{input};
  std::ostringstream output;
  std::ostringstream error_output;
  const int exit_status = cli::run_program(arguments, BROLLY_ASSETS, {input_stream, output, error_output});
  return {exit_status, output.str(), error_output.str()};
}

TEST(CommandLineTest, PrintsHelpAndVersion) {
  EXPECT_THAT(run_in_process({"--help"}).output,
              testing::AllOf(HasSubstr("--level-file"), HasSubstr("blitz"), HasSubstr("records")));
  EXPECT_THAT(run_in_process({"--version"}).output, testing::MatchesRegex("brolly [0-9.]+\n"));
  for (const char* command : {"sim", "show", "export"}) {
    EXPECT_EQ(run_in_process({command, "--version"}).output, run_in_process({"--version"}).output) << command;
  }
}

TEST(CommandLineTest, CodeReplacesTheGameInEveryCommandThatTakesOne) {
  const std::string code = run_in_process({"code", "2048", "--level", "1"}).output;
  for (const char* command : {"sim", "bot", "review", "code"}) {
    EXPECT_EQ(run_in_process({command, "--code", code}).error_output, "") << command;
    EXPECT_EQ(run_in_process({command}).error_output, "brolly: GAME is required\n") << command;
  }
}

TEST(CommandLineTest, RejectsInvalidArgumentsWithOneLineError) {
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"chess"}, "chess"},
      {{"--colour"}, "--colour"},
      {{"sim"}, "GAME"},
      {{"--size", "5"}, "need a game"},
      {{"2048", "--mode", "zen"}, "zen"},
      {{"2048", "--size", "9"}, "size"},
      {{"2048", "--size", "4.5"}, "4.5"},
      {{"2048", "--seed", "-1"}, "seed"},
      {{"2048", "--board", "2,2/2"}, "row"},
      {{"2048", "--board", std::string(100'000, '2')}, "4096"},
      {{"2048", "--date", "2027-02-30"}, "2027-02-30"},
      {{"2048", "--date", "01/02/2027"}, "YYYY-MM-DD"},
      {{"2048", "--mode", "daily", "--seed", "1"}, "--seed"},
      {{"runner", "--size", "4"}, "--size"},
      {{"match3", "--level", "91"}, "1 to 90"},
      {{"2048", "--level", "61"}, "1 to 60"},
      {{"bot", "2048", "--skill", "good"}, "casual"},
      {{"sim", "runner", "--mode", "endless", "--option", "moon"}, "docks"},
      {{"review", "runner"}, "no review"},
      {{"match3", "--level-file", "/no/such\nfile"}, "/no/such file"},
      {{"match3", "--level-file", "/dev/zero"}, "limit"},
      {{"--window", "800"}, "WIDTHxHEIGHT"},
      {{"--renderer", "vulkan"}, "vulkan"},
      {{"--lang", "ja"}, "ja"},
      {{"bot", "2048", "--games", "0"}, "--games"},
      {{"bot", "2048", "--think-ms", "nan"}, "--think-ms"}};
  for (const auto& [arguments, expected_text] : cases) {
    const ProgramResult result = run_in_process(arguments);
    EXPECT_EQ(result.exit_status, 2) << expected_text;
    EXPECT_THAT(result.error_output, HasSubstr(expected_text));
    EXPECT_EQ(std::ranges::count(result.error_output, '\n'), 1) << result.error_output;
    EXPECT_EQ(result.output, "");
  }
}

TEST(SimCommandTest, PrintsInitialStateAndOneStatePerAction) {
  const std::vector<Json> states =
      run_in_process({"sim", "2048", "--board", "4,4,4,4/0,0,0,0/0,0,0,0/0,0,0,0"}, "up\nleft\nundo\nbot")
          .parse_output_lines();
  ASSERT_EQ(states.size(), 5);
  EXPECT_EQ(states[1]["accepted"], false);
  EXPECT_EQ(states[2]["score"], 16);
  EXPECT_EQ(states[3]["board"], states[0]["board"]);
  EXPECT_EQ(states[4]["moves"], 1);
}

TEST(SimCommandTest, IgnoresCaseWhitespaceAndByteOrderMark) {
  EXPECT_EQ(
      run_in_process({"SIM", "Runner", "--Mode", " ZEN ", "--seed=3"}, "\xEF\xBB\xBFPress\r\n\r\n  WAIT\t200 \r\n")
          .output,
      run_in_process({"sim", "runner", "--mode", "zen", "--seed", "3"}, "press\nwait 200\n").output);
}

TEST(SimCommandTest, StopsAtInvalidActionAndReportsLineNumber) {
  for (const std::string& line : {std::string{"jump"}, std::string(1'000'000, 'x')}) {
    const ProgramResult result = run_in_process({"sim", "2048"}, "left\n\n" + line + "\nright\n");
    EXPECT_EQ(result.exit_status, 2);
    EXPECT_EQ(result.parse_output_lines().size(), 2);
    EXPECT_THAT(result.error_output, HasSubstr("line 3"));
  }
}

TEST(BotCommandTest, IncrementsSeedForEachGame) {
  const auto get_mean_score = [](const char* seed, const char* game_count) {
    return run_in_process({"bot", "match3", "--level", "1", "--seed", seed, "--games", game_count})
        .parse_output_lines()[0]["mean_score"];
  };
  EXPECT_EQ(get_mean_score("5", "2"),
            (get_mean_score("5", "1").get<double>() + get_mean_score("6", "1").get<double>()) / 2);
}

TEST(HeadlessCommandsTest, DoNotCreateDataDirectory) {
  const TempDirectory temp_directory;
  const std::string data_directory = temp_directory / "data";
  EXPECT_EQ(run_in_process({"sim", "2048", "--data-dir", data_directory}, "left\n").exit_status, 0);
  EXPECT_EQ(run_in_process({"--data-dir", data_directory, "bot", "2048", "--size", "3"}).exit_status, 0);
  EXPECT_EQ(run_in_process({"records", "--data-dir", data_directory}).parse_output_lines()[0]["daily"]["streak"], 0);
  const ProgramResult show_result = run_in_process({"show", "2048", "--data-dir", data_directory});
  EXPECT_EQ(show_result.exit_status, 1);
  EXPECT_THAT(show_result.error_output, HasSubstr("no game"));
  EXPECT_FALSE(std::filesystem::exists(data_directory));
}

TEST(HeadlessCommandsTest, ShowAndRecordsReadSaveThatIsOpenForWriting) {
  const TempDirectory temp_directory;
  HeadlessDriver driver{{"2048", "--size", "5", "--data-dir", temp_directory / "name with?uri#reserved%20characters"}};
  driver.press_keys({"Left", "Down", "Right", "Up", "Left", "Down"});
  EXPECT_TRUE(wait_until([&] {
    const ProgramResult show_result = run_in_process({"show", "2048", "--data-dir", driver.get_data_directory()});
    return show_result.exit_status == 0 && show_result.parse_output_lines()[0]["board"] == driver.get_state()["board"];
  }));
  const Json record = run_in_process({"records", "--data-dir", driver.get_data_directory()})
                          .parse_output_lines()[0]["games"]["2048"][0];
  EXPECT_EQ(record["size"], 5);
  EXPECT_EQ(record["best"], driver.get_status().score);
}

TEST(HeadlessCommandsTest, ReadCorruptSaveWithoutModifyingIt) {
  const TempDirectory temp_directory;
  std::ofstream{temp_directory / "brolly.db"} << std::string(5000, 'x');
  EXPECT_EQ(run_in_process({"records", "--data-dir", temp_directory.get_path()}).exit_status, 0);
  EXPECT_EQ(
      run_in_process({"export", temp_directory / "export.db", "--data-dir", temp_directory.get_path()}).exit_status, 1)
      << "nothing can be recovered";
  EXPECT_EQ(read_file(temp_directory / "brolly.db", 5000), std::string(5000, 'x'));
}

TEST(ProgramTest, FailsWithOneLineErrorWithoutDisplay) {
  const TempDirectory temp_directory;
  Process program{{"env", "-i", BROLLY_PROGRAM, "--data-dir", temp_directory.get_path()}};
  EXPECT_EQ(program.wait_for_exit(), 1);
  EXPECT_THAT(program.read_stderr(), testing::MatchesRegex("brolly: [^\n]*no display[^\n]*\n"));
}

}  // namespace
}  // namespace brolly::test
