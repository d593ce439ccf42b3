// The commands `export` and `import`.

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include <fstream>

#include "core/files.hpp"
#include "support/headless_driver.hpp"
#include "support/process.hpp"

namespace brolly::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::MatchesRegex;

Arguments make_command(Arguments arguments, const fs::path& data_directory) {
  arguments.insert(arguments.begin(), BROLLY_PROGRAM);
  arguments.insert(arguments.end(), {"--data-dir", data_directory});
  return arguments;
}

void expect_failure(const Arguments& command, const std::string& expected_cause) {
  Process process{command};
  EXPECT_EQ(process.wait_for_exit(), 1);
  EXPECT_EQ(process.read_stdout(), "");
  EXPECT_THAT(process.read_stderr(), MatchesRegex("brolly: [^\n]*" + expected_cause + "[^\n]*\n"));
}

/// `source` has one game of 2048.
class TransferCommandTest : public testing::Test {
 public:
  TransferCommandTest() { HeadlessDriver{{"2048", "--data-dir", source}}.press_keys({"Left", "Down", "Right", "Up"}); }

  TempDirectory directory;
  fs::path source = directory / "source";
  fs::path target = directory / "target";
  fs::path export_path = directory / "progress.db";
};

TEST_F(TransferCommandTest, ExportThenImportCopiesProgress) {
  const auto modification_time = fs::last_write_time(source / "brolly.db");
  EXPECT_THAT(capture_output(make_command({"export", export_path}, source)),
              MatchesRegex("Exported 1 game [^\n]*progress.db\n"));
  EXPECT_EQ(fs::last_write_time(source / "brolly.db"), modification_time);
  for (const std::string count : {"1 game", "0 games"}) {
    EXPECT_THAT(capture_output(make_command({"import", export_path}, target)),
                MatchesRegex("Imported [^\n]*: " + count + " added[^\n]*\n"));
    for (const Arguments& query : {Arguments{"records"}, Arguments{"show", "2048"}}) {
      EXPECT_EQ(capture_output(make_command(query, target)), capture_output(make_command(query, source)));
    }
  }
}

TEST_F(TransferCommandTest, EachCommandUsesOneProfile) {
  HeadlessDriver{{"match3", "--profile", "小明", "--data-dir", source}}.quit();
  const auto read_records = [](const fs::path& data_directory, const std::string& name) {
    return capture_output(make_command({"records", "--profile", name}, data_directory));
  };
  EXPECT_THAT(capture_output(make_command({"export", export_path, "--profile", "小明"}, source)),
              HasSubstr(" 0 games"));
  EXPECT_THAT(capture_output(make_command({"export", export_path}, source)), HasSubstr(" 1 game"));
  capture_output(make_command({"import", export_path, "--profile", "../Ann"}, target));
  EXPECT_EQ(read_records(target, "../ann"), read_records(source, "Player 1"));
  EXPECT_EQ(read_records(target, "Player 1"), read_records(source, "小明"));
}

TEST_F(TransferCommandTest, MistypedProfileDoesNotReplaceAnExport) {
  std::ofstream{export_path} << "earlier export";
  Process process{make_command({"export", export_path, "--profile", "Anm"}, source)};
  EXPECT_EQ(process.wait_for_exit(), 2);
  EXPECT_THAT(process.read_stderr(), MatchesRegex(".*no profile .Anm.; the profiles are .Player 1.\n"));
  EXPECT_EQ(read_file(export_path, 100), "earlier export");
}

TEST_F(TransferCommandTest, FailureExitsWithOneAndNamesTheCause) {
  expect_failure(make_command({"export", directory / "missing/progress.db"}, source), "cannot export");
  expect_failure(make_command({"import", export_path}, source), "No such file");
  std::ofstream{export_path} << std::string(500, 'x');
  expect_failure(make_command({"import", export_path}, source), "not a Brolly Arcade save");
}

TEST_F(TransferCommandTest, UnreadableSaveDoesNotReplaceAnExport) {
  std::ofstream{export_path} << "earlier export";
  SQLite::Database{source / "brolly.db", SQLite::OPEN_READWRITE}.exec("PRAGMA user_version = 99");
  expect_failure(make_command({"export", export_path}, source), "newer release");
  EXPECT_EQ(read_file(export_path, 1 << 20), "earlier export");
}

TEST_F(TransferCommandTest, ImportReportsARecovery) {
  capture_output(make_command({"export", export_path}, source));
  std::ofstream{source / "brolly.db"} << std::string(500, 'x');
  Process process{make_command({"import", export_path}, source)};
  EXPECT_EQ(process.wait_for_exit(), 0);
  EXPECT_THAT(process.read_stderr(), HasSubstr("brolly.db.damaged-1"));
}

}  // namespace
}  // namespace brolly::test
