// Export, import, reset, and quitting with unsaved progress, as the player sees them.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "app/app.hpp"
#include "app/services/recovery_message.hpp"
#include "core/files.hpp"
#include "support/disk_faults.hpp"
#include "support/headless_driver.hpp"
#include "support/storage_stall.hpp"

namespace brolly::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kExportName = "brolly-2027-03-10.db";
const KeyDown quit_key{.key = {"Q"}, .has_control = true};

void play_six_moves(HeadlessDriver& driver) { driver.press_keys({"Left", "Down", "Right", "Up", "Left", "Down"}); }

void drop_files(HeadlessDriver& driver, const std::vector<fs::path>& paths) {
  driver.get_app().drop_files(paths);
  driver.get_app().wait_for_reads();
}

/// Returns the text without line breaks, so that it contains a wrapped path.
std::string get_joined_text(HeadlessDriver& driver) {
  std::string text = driver.get_screen_text();
  std::erase(text, '\n');
  return text;
}

/// Starts in a game of 2048 after six moves, with a temporary home directory.
class ProgressTransferTest : public testing::Test {
 public:
  ProgressTransferTest() {
    driver.platform_services.user_directories = {home.get_path(), home / "Documents", home / "Downloads"};
    play_six_moves(driver);
    played_state = driver.get_state();
  }

  /// Starts from the launcher or a game.
  void click_progress_row(const std::string& label) {
    // Esc pauses an open game, and does nothing on the launcher.
    driver.press_keys({"Escape", "O"});
    driver.click("Your progress");
    driver.click(label);
  }

  void reset_progress(const std::string& label) {
    click_progress_row("Reset");
    driver.click(label);
    driver.click("Reset");
  }

  /// Exports the save, and restarts on an empty one.
  fs::path export_and_switch_save() {
    click_progress_row("Export");
    driver.relaunch({"--data-dir", second_data_directory.get_path()});
    return home / kExportName;
  }

  /// Starts from a message above the launcher.
  Json open_2048() {
    // The launcher's focus is on the game played last.
    driver.press_keys({"Return", "Return"});
    return driver.get_state();
  }

  TempDirectory home;
  TempDirectory second_data_directory;
  HeadlessDriver driver{{"2048"}};
  Json played_state;
};

TEST_F(ProgressTransferTest, ExportPrefersDocumentsAndNeverOverwrites) {
  click_progress_row("Export");
  EXPECT_THAT(get_joined_text(driver), AllOf(HasSubstr("Progress exported"), HasSubstr(home / kExportName)));
  fs::create_directory(home / "Documents");
  std::ofstream{home / "Documents" / kExportName} << "other";
  driver.press_keys({"Return", "Return"});
  EXPECT_THAT(get_joined_text(driver), HasSubstr(home / "Documents/brolly-2027-03-10-2.db"));
  EXPECT_EQ(read_file(home / "Documents" / kExportName, 100), "other");
}

TEST_F(ProgressTransferTest, FailedExportLeavesNoFile) {
  {
    const FullDisk full_disk;
    click_progress_row("Export");
  }
  EXPECT_TRUE(driver.has_text("The export failed"));
  EXPECT_TRUE(fs::is_empty(home.get_path()));
}

TEST_F(ProgressTransferTest, ImportListsExportsNewestFirstAndWorksByController) {
  const fs::path path = export_and_switch_save();
  fs::create_directory(home / "Downloads");
  for (const fs::path& older_path :
       {home / "Downloads/brolly-a.db", second_data_directory / "brolly-b.db", home / "other.db"}) {
    std::ofstream{older_path} << "text";
    fs::last_write_time(older_path, fs::last_write_time(path) - 1h);
  }
  driver.press_key("O");
  driver.click("Your progress");
  driver.press_keys({"dpright", "a"});
  EXPECT_THAT(driver.get_screen_text(), AllOf(HasSubstr("brolly-a.db"), HasSubstr("brolly-b.db"), HasSubstr("drop"),
                                              Not(HasSubstr("other.db")), Not(HasSubstr("brolly.db"))));
  driver.press_key("a");
  EXPECT_TRUE(driver.has_text("1 game was added")) << driver.get_screen_text();
  EXPECT_EQ(open_2048(), played_state);
}

TEST_F(ProgressTransferTest, DropClosesTheGameAndLoadsCountersWithoutToasts) {
  const games::Achievement achievement = driver.get_app().get_context().arcade_progress.get_achievements().front();
  driver.get_app().get_context().arcade_progress.update_counter_max(achievement.counter_key, achievement.goal);
  driver.get_progress("runner").increment_counter("test", 7);
  const fs::path path = export_and_switch_save();
  driver.relaunch({"runner"});
  driver.platform_services.sounds.clear();
  drop_files(driver, {path});
  EXPECT_TRUE(driver.has_text("Progress imported"));
  EXPECT_THROW(std::ignore = driver.get_state(), std::runtime_error);
  EXPECT_EQ(driver.get_progress("runner").get_counter("test"), 7);
  EXPECT_EQ(driver.get_app().get_context().arcade_progress.get_counter(achievement.counter_key), achievement.goal);
  EXPECT_FALSE(driver.platform_services.has_played("ui/achievement"));
}

TEST_F(ProgressTransferTest, EachDroppedFileGetsItsOwnResult) {
  const fs::path path = export_and_switch_save();
  std::ofstream{home / "notes.txt"} << std::string(500, 'x');
  drop_files(driver, {home / "notes.txt", path, path});
  EXPECT_THAT(get_joined_text(driver), AllOf(HasSubstr("not imported"), HasSubstr("not a Brolly Arcade save")));
  driver.press_key("Return");
  EXPECT_TRUE(driver.has_text("1 game was added"));
  driver.press_key("Return");
  EXPECT_TRUE(driver.has_text("no new games"));
}

TEST_F(ProgressTransferTest, SlowImportShowsBusyDialogAndDefersQuit) {
  const fs::path path = export_and_switch_save();
  app::App& app = driver.get_app();
  EXPECT_TRUE(completes_during_storage_stall(driver.get_store(), [&] {
    app.drop_files({path});
    EXPECT_TRUE(app.is_waiting_for_data());
    app.update(app::App::kMaxLoadWait);
    app.handle_input(KeyDown{{"Escape"}});
    app.handle_input(SystemEvent::quit);
    EXPECT_TRUE(driver.has_text("Importing"));
    EXPECT_FALSE(app.is_quitting());
  }));
  app.wait_for_reads();
  EXPECT_TRUE(app.is_quitting());
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), played_state);
}

TEST_F(ProgressTransferTest, ResetConfirmationDefaultsToCancel) {
  click_progress_row("Reset");
  driver.click("Everything");
  ASSERT_TRUE(driver.has_text("Reset everything?"));
  driver.press_key("Return");
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), played_state);
}

TEST_F(ProgressTransferTest, ResetOfOneGameClearsOnlyItsValues) {
  driver.get_progress("2048").increment_counter("test", 3);
  driver.get_progress("2048").set_string("text", "value");
  driver.get_progress("runner").increment_counter("test", 7);
  reset_progress("2048");
  EXPECT_TRUE(driver.has_text("2048 was reset"));
  EXPECT_EQ(driver.get_progress("2048").get_counter("test"), 0);
  EXPECT_EQ(driver.get_progress("2048").get_string("text"), "");
  EXPECT_EQ(driver.get_progress("runner").get_counter("test"), 7);
  EXPECT_EQ(open_2048()["moves"], 0);
}

TEST_F(ProgressTransferTest, ResetOfEverythingKeepsSettingsAndCanBeUndone) {
  ProgressStore& arcade_progress = driver.get_app().get_context().arcade_progress;
  arcade_progress.increment_counter("test", 5);
  driver.press_key("M");
  reset_progress("Everything");
  EXPECT_EQ(arcade_progress.get_counter("test"), 0);
  driver.relaunch();
  EXPECT_TRUE(driver.get_settings().is_muted);
  EXPECT_FALSE(driver.has_text("Continue"));

  click_progress_row("Undo the reset");
  EXPECT_TRUE(driver.has_text("The reset was undone"));
  EXPECT_EQ(driver.get_app().get_context().arcade_progress.get_counter("test"), 5);
  EXPECT_EQ(open_2048(), played_state);
  click_progress_row("Undo the reset");
  EXPECT_TRUE(driver.has_text("There is no reset to undo"));
}

TEST_F(ProgressTransferTest, ResetIsRefusedOnAFullDisk) {
  driver.get_progress("2048").increment_counter("test", 3);
  {
    const FullDisk full_disk;
    reset_progress("Everything");
  }
  EXPECT_TRUE(driver.has_text("The reset failed"));
  EXPECT_EQ(driver.get_progress("2048").get_counter("test"), 3);
  EXPECT_EQ(open_2048(), played_state);
}

TEST_F(ProgressTransferTest, DialogsFitLongPaths) {
  const fs::path directory =
      home / std::string(250, 'W') / "存档存档存档存档存档存档存档存档存档存档存档存档存档存档存档存档存档";
  fs::create_directories(directory);
  driver.platform_services.user_directories.documents = directory;
  click_progress_row("Export");
  const auto expect_text_fits = [&] {
    driver.resize({480, 480});
    driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
    driver.advance_time(1s);
    EXPECT_THAT(driver.find_overflowing_text(), IsEmpty());
    EXPECT_THAT(get_joined_text(driver), HasSubstr(kExportName));
  };
  expect_text_fits();
  driver.press_key("Return");
  driver.click("Import");
  expect_text_fits();
}

using QuitTest = ProgressTransferTest;

TEST_F(QuitTest, HoldsTheFrameAndQuitsOnceProgressIsSaved) {
  app::App& app = driver.get_app();
  app.handle_input(quit_key);
  EXPECT_TRUE(app.is_waiting_for_data());
  app.wait_for_reads();
  EXPECT_TRUE(app.is_quitting());
}

TEST_F(QuitTest, DoesNotAskIfOnlySettingsAreUnsaved) {
  driver.quit();
  const ReadOnlyDirectory read_only{driver.get_data_directory()};
  driver.relaunch({"2048"});
  driver.press_key("M");
  driver.send_input(quit_key);
  EXPECT_TRUE(driver.is_quitting());
}

/// Has moves that cannot be saved until `read_only` is reset.
class UnsavedQuitTest : public ProgressTransferTest {
 public:
  UnsavedQuitTest() {
    driver.quit();
    read_only.emplace(driver.get_data_directory());
    driver.relaunch({"2048"});
    play_six_moves(driver);
    played_state = driver.get_state();
  }

  std::optional<ReadOnlyDirectory> read_only;
};

TEST_F(UnsavedQuitTest, EveryWayOfQuittingAsksAndEscapeReturns) {
  for (const InputEvent& input : {InputEvent{quit_key}, InputEvent{SystemEvent::quit}}) {
    driver.send_input(input);
    driver.send_input(input);
    EXPECT_TRUE(driver.has_text("Your progress is not saved"));
    driver.press_key("Escape");
    EXPECT_THAT(driver.get_screen_text(), Not(testing::AnyOf(HasSubstr("Retry"), HasSubstr("Paused"))));
  }
  driver.press_key("P");
  driver.click("Quit");
  EXPECT_FALSE(driver.is_quitting());
  driver.click("Quit anyway");
  EXPECT_TRUE(driver.is_quitting());
}

TEST_F(UnsavedQuitTest, RetryQuitsOnceSavingWorks) {
  driver.send_input(quit_key);
  driver.click("Retry");
  EXPECT_TRUE(driver.has_text("still not saved"));
  read_only.reset();
  driver.click("Retry");
  EXPECT_TRUE(driver.is_quitting());
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), played_state);
}

TEST_F(UnsavedQuitTest, SaveElsewhereUsesTheFirstWritableDirectory) {
  driver.platform_services.user_directories.documents = driver.get_data_directory();
  driver.send_input(quit_key);
  driver.click("Save elsewhere");
  EXPECT_THAT(get_joined_text(driver), AllOf(HasSubstr(home / kExportName), HasSubstr("Import")));
  EXPECT_FALSE(driver.is_quitting());
  driver.press_key("Return");
  EXPECT_TRUE(driver.is_quitting());

  driver.quit();
  read_only.reset();
  driver.relaunch();
  drop_files(driver, {home / kExportName});
  EXPECT_EQ(open_2048(), played_state);
}

TEST_F(UnsavedQuitTest, FailedSaveElsewhereKeepsAllChoices) {
  driver.platform_services.user_directories = {.home = driver.get_data_directory()};
  driver.send_input(quit_key);
  driver.click("Save elsewhere");
  EXPECT_THAT(driver.get_screen_text(), AllOf(HasSubstr("No other folder"), HasSubstr("Retry")));
}

TEST_F(UnsavedQuitTest, TimedGameIsPausedAfterTheDialog) {
  driver.relaunch({"runner"});
  driver.press_key("Space");
  driver.advance_time(500ms);
  driver.send_input(SystemEvent::quit);
  ASSERT_TRUE(driver.has_text("Retry"));
  driver.press_key("Escape");
  EXPECT_TRUE(driver.has_text("Paused"));
}

TEST(RecoveryMessageTest, NamesTheLostDataAndTheLocalSnapshotTime) {
  storage::SaveError error{.kind = storage::SaveError::Kind::corrupt,
                           .lost_data = {storage::DataKind::steps, storage::DataKind::daily_results}};
  EXPECT_THAT(app::make_recovery_message(error, 0h).body.to_english(),
              AllOf(HasSubstr("no backup"), HasSubstr(": undo history; daily results and the streak.")));
  error.snapshot_time = parse_date("2027-03-09") + 20h;
  EXPECT_THAT(app::make_recovery_message(error, 8h).body.to_english(),
              AllOf(HasSubstr("since 10 Mar 2027, 04:00"), HasSubstr("undo history")));
}

}  // namespace
}  // namespace brolly::test
