// The app with a faulty disk or an invalid save.

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "core/files.hpp"
#include "storage/variant_stats.hpp"
#include "support/disk_faults.hpp"
#include "support/headless_driver.hpp"
#include "support/process.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;

std::string read_bytes(const std::filesystem::path& database_path) { return read_file(database_path, 1 << 26); }

/// Starts with a saved game of 2048 after six moves.
class PersistenceTest : public testing::Test {
 public:
  PersistenceTest() {
    play_moves();
    before = driver.get_state();
    driver.quit();
  }

  void play_moves() { driver.press_keys({"Left", "Down", "Right", "Up", "Left", "Down"}); }
  void run_sql(const std::string& sql) const { SQLite::Database{database_path, SQLite::OPEN_READWRITE}.exec(sql); }

  HeadlessDriver driver{{"2048"}};
  std::filesystem::path database_path = driver.get_data_directory() / "brolly.db";
  Json before;
};

TEST_F(PersistenceTest, FullDiskDelaysWritesUntilSpaceIsFree) {
  driver.relaunch({"2048"});
  bool is_warning_shown = false;
  {
    const FullDisk full_disk;
    play_moves();
    is_warning_shown = driver.wait_for_text("not being saved");
  }
  EXPECT_TRUE(is_warning_shown);
  const Json after = driver.get_state();
  EXPECT_GT(after["moves"], before["moves"]);
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), after);
  EXPECT_FALSE(driver.has_text("not being saved"));
}

TEST_F(PersistenceTest, FullDiskAtStartShowsAndPreservesTheSavedGame) {
  Json shown;
  bool is_warning_shown = false;
  {
    const FullDisk full_disk;
    driver.relaunch({"2048"});
    shown = driver.get_state();
    play_moves();
    is_warning_shown = driver.wait_for_text("not being saved");
    driver.quit();
  }
  EXPECT_TRUE(is_warning_shown);
  EXPECT_EQ(shown, before);
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), before);
}

TEST_F(PersistenceTest, FullDiskAtStartSavesOnceSpaceIsFree) {
  {
    const FullDisk full_disk;
    driver.relaunch({"2048"});
    play_moves();
    driver.get_store().wait_until_idle();
  }
  const Json expected = driver.get_state();
  EXPECT_TRUE(wait_until([&] { return !driver.has_text("not being saved"); }));
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), expected);
}

TEST_F(PersistenceTest, FullDiskAfterAKillShowsTheLastMove) {
  driver.relaunch({"2048"});
  play_moves();
  const Json last = driver.get_state();
  driver.get_store().wait_until_idle();
  const TempDirectory killed_directory;
  copy(driver.get_data_directory(), killed_directory.get_path());
  const Json shown = [&] {
    const FullDisk full_disk;
    return HeadlessDriver{{"2048", "--data-dir", killed_directory.get_path()}}.get_state();
  }();
  EXPECT_EQ(shown, last);
}

TEST_F(PersistenceTest, ReadOnlyDirectoryResumesTheSavedGame) {
  const std::string original_bytes = read_bytes(database_path);
  const ReadOnlyDirectory read_only{driver.get_data_directory()};
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), before);
  play_moves();
  EXPECT_GT(driver.get_state()["moves"], before["moves"]);
  EXPECT_TRUE(driver.wait_for_text("not being saved"));
  driver.quit();
  EXPECT_TRUE(read_bytes(database_path) == original_bytes);
}

TEST_F(PersistenceTest, CorruptFileIsQuarantinedAndProgressIsRestored) {
  const std::string valid_bytes = read_bytes(database_path);
  const std::vector<std::string> corrupt_files{
      "not a database, but long enough to have a header that is wrong", valid_bytes.substr(0, valid_bytes.size() / 3),
      valid_bytes.substr(0, 4096) + std::string(valid_bytes.size() - 4096, 'x')};
  for (const std::string& bytes : corrupt_files) {
    std::ofstream{database_path, std::ios::binary} << bytes;
    driver.relaunch({"2048"});
    EXPECT_TRUE(driver.wait_for_text("The save was damaged"));
    EXPECT_THAT(driver.get_screen_text(), testing::AllOf(HasSubstr("damaged-"), HasSubstr("nothing is")));
    EXPECT_EQ(driver.get_state(), before);
    driver.press_key("Return");
    play_moves();
    before = driver.get_state();
    driver.relaunch({"2048"});
    EXPECT_EQ(driver.get_state(), before);
    driver.quit();
  }
  for (std::size_t index = 0; index < corrupt_files.size(); ++index) {
    EXPECT_TRUE(read_bytes(database_path.string() + ".damaged-" + std::to_string(index + 1)) == corrupt_files[index])
        << index;
  }
}

TEST_F(PersistenceTest, MissingFileIsRestoredAndNamesReset) {
  std::filesystem::remove(database_path);
  driver.relaunch({"2048"});
  EXPECT_THAT(driver.get_screen_text(), testing::AllOf(HasSubstr("The save was missing"), HasSubstr("Reset")));
  EXPECT_EQ(driver.get_state(), before);
}

TEST_F(PersistenceTest, RecoveryDialogLeavesATimedGamePaused) {
  std::filesystem::remove(database_path);
  driver.relaunch({"match3", "--mode", "blitz"});
  EXPECT_TRUE(driver.has_text("The save was missing"));
  driver.press_key("Return");
  EXPECT_TRUE(driver.has_text("Paused"));
}

TEST_F(PersistenceTest, ReplacedFileShowsAToastAndLoadsItsCounters) {
  HeadlessDriver other_driver;
  other_driver.get_progress("runner").increment_counter("test", 7);
  other_driver.quit();
  driver.relaunch({"2048"});
  driver.get_store().wait_until_idle();
  std::filesystem::rename(other_driver.get_data_directory() / "brolly.db", database_path);
  play_moves();
  EXPECT_TRUE(driver.wait_for_text("Nothing was lost"));
  EXPECT_EQ(driver.get_progress("runner").get_counter("test"), 7);
  EXPECT_GT(driver.get_state()["moves"], before["moves"]);
}

TEST_F(PersistenceTest, NewerSchemaIsNotModified) {
  run_sql("PRAGMA user_version = 99");
  const std::string newer_bytes = read_bytes(database_path);
  driver.relaunch({"2048"});
  EXPECT_TRUE(driver.wait_for_text("newer release"));
  driver.press_key("Return");
  play_moves();
  EXPECT_TRUE(driver.has_text("not being saved"));
  driver.quit();
  EXPECT_TRUE(read_bytes(database_path) == newer_bytes);
}

class InvalidStateTest : public PersistenceTest, public testing::WithParamInterface<const char*> {};

TEST_P(InvalidStateTest, QuarantinesOnlyThatGame) {
  driver.relaunch({"2048", "--size", "5"});
  play_moves();
  const Json other = driver.get_state();
  driver.relaunch({"2048", "--size", "4"});
  driver.quit();
  run_sql(std::string{"UPDATE games SET "} + GetParam() + " WHERE slot = 'classic/4'");

  driver.relaunch({"2048"});
  EXPECT_TRUE(driver.has_text("A saved game was damaged"));
  EXPECT_EQ(driver.get_state()["moves"], 0);
  EXPECT_EQ(driver.get_store().read_blocking(storage::load_single_variant_stats, "2048", "classic/4").best,
            before["score"]);
  driver.relaunch({"2048", "--size", "5"});
  EXPECT_EQ(driver.get_state(), other);
  EXPECT_EQ(SQLite::Database{database_path}.execAndGet("SELECT count(*) FROM set_aside").getInt(), 1);
}

INSTANTIATE_TEST_SUITE_P(Corruptions, InvalidStateTest,
                         testing::Values("state = json_set(state, '$.board[0][0]', 3)",
                                         "state = json_set(state, '$.board', json('[[2,0,0],[0,0,0],[0,0,0]]'))",
                                         "state = '{'", "state = printf('%.*c', 100000, '[')",
                                         "setup = json_set(setup, '$.mode', 'other')"));

TEST_F(PersistenceTest, InvalidSettingsGetTheirDefaults) {
  run_sql(R"(INSERT INTO notes VALUES ('arcade', 'music_volume', '"loud"'), ('arcade', 'animation_percent', '0'),
             ('arcade', 'keys', '[1'), ('arcade', 'language', '"../../x"'), ('arcade', 'dark', 'true'))");
  driver.relaunch();
  const app::Settings& settings = driver.get_settings();
  EXPECT_EQ(settings.is_dark_theme, true);
  EXPECT_EQ(settings.music_volume, app::Settings{}.music_volume);
  EXPECT_EQ(settings.preferences.animation_percent, app::kMinAnimationPercent);
  EXPECT_EQ(settings.bindings, KeyBindings{});
  EXPECT_EQ(settings.language, "");
}

}  // namespace
}  // namespace brolly::test
