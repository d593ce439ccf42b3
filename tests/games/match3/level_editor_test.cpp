#include <gmock/gmock.h>

#include <filesystem>
#include <format>
#include <thread>

#include "app/app.hpp"
#include "games/match3/ai/background_rating.hpp"
#include "games/match3/driver_helpers.hpp"
#include "games/match3/rules/level_document.hpp"
#include "storage/transfer.hpp"

namespace brolly::match3 {
namespace {

using testing::IsEmpty;

void open_my_levels(test::HeadlessDriver& driver) {
  driver.press_key("N");
  driver.click("My levels");
}

void enter_text(test::HeadlessDriver& driver, const std::string& button_label, const std::string& text) {
  driver.click(button_label);
  driver.send_input(TextInput{text});
  driver.press_key("Return");
}

void rename_level(test::HeadlessDriver& driver, const std::string& name) {
  driver.click("Setup");
  enter_text(driver, "Name", name);
}

int count_mud_cells(const test::HeadlessDriver& driver) {
  return count_goal_items(read_state(driver).board, GoalKind::mud);
}

/// The editor is open on a new level.
class LevelEditorTest : public testing::Test {
 public:
  LevelEditorTest() {
    open_my_levels(driver);
    driver.click("New level");
  }

  test::HeadlessDriver driver{{"match3"}};
};

TEST_F(LevelEditorTest, KeysPaintAndPlayAndTheHistorySurvivesTheGame) {
  driver.press_keys({"Space", "Right", "Space", "Down", "Space", "Space", "P"});
  EXPECT_TRUE(driver.has_text("Achievement: Architect"));
  EXPECT_EQ(count_mud_cells(driver), 2);
  driver.press_keys({"T", "U", "P"});
  EXPECT_EQ(count_mud_cells(driver), 3);
}

TEST_F(LevelEditorTest, DragPaintsEveryCellOnItsWayAsOneUndoStep) {
  driver.drag({250, 330}, {600, 330});
  driver.click("Play");
  EXPECT_GE(count_mud_cells(driver), 5);
  driver.click("Edit level");
  driver.press_keys({"U", "P"});
  EXPECT_EQ(count_mud_cells(driver), 0);
}

TEST_F(LevelEditorTest, TypedNumberIsAppliedOnlyWithinItsRange) {
  driver.click("Setup");
  enter_text(driver, "20", "201");
  EXPECT_TRUE(driver.has_text("from 1 to 200"));
  enter_text(driver, "20", "35");
  driver.click("Play");
  EXPECT_EQ(read_state(driver).moves_remaining, 35);
}

TEST_F(LevelEditorTest, RatingArrivesInTheBackgroundAndThenTheProgramSleeps) {
  const int expected_percent =
      measure_difficulty(make_blank_level(), Skill::expert, BackgroundRating::kGameCount).get_win_percent();
  driver.resize({800, 600});
  for (int poll_count = 0; poll_count < 3000 && !driver.is_idle(); ++poll_count) {
    std::this_thread::sleep_for(10ms);
    driver.advance_time(50ms);
  }
  EXPECT_TRUE(driver.is_idle());
  EXPECT_TRUE(driver.has_text(std::format("{}%\nExpert", expected_percent)));
}

TEST_F(LevelEditorTest, UnplayableLevelShowsItsProblemAndIsKept) {
  // The third brush before mud is the last one, the owl.
  driver.press_keys({"H", "H", "H", "Space", "Right", "Space", "Right", "Space", "P"});
  EXPECT_TRUE(driver.has_text("three in a line"));
  driver.relaunch({"match3"});
  open_my_levels(driver);
  EXPECT_TRUE(driver.has_text("Unfinished"));
}

TEST_F(LevelEditorTest, CodeCarriesTheLevelAndItsNameIsOnlyText) {
  const std::string name = "{} %s <b>#: 狐/../x";
  rename_level(driver, name);
  driver.click("Share");
  driver.click("Copy code");

  test::HeadlessDriver recipient{{"match3", "--code", driver.platform_services.clipboard}};
  EXPECT_EQ(read_state(recipient).level.name, name);
  recipient.press_key("J");
  recipient.click("Keep level");
  recipient.press_keys(make_swap_keys(find_best_swap(read_state(recipient)).value(), read_state(recipient).board));
  recipient.relaunch({"match3", "--mode", "endless"});
  recipient.press_key("N");
  recipient.click("Recent games");
  EXPECT_TRUE(recipient.has_text(name));
  recipient.press_key("Escape");
  recipient.click("My levels");
  EXPECT_TRUE(recipient.has_text(name));
}

TEST_F(LevelEditorTest, ExportedFileOpensAsTheLevelEvenIfItsNameLooksLikeACode) {
  const test::TempDirectory documents;
  driver.platform_services.user_directories.documents = documents.get_path();
  driver.click("Share");
  driver.click("Copy code");
  const std::string name = driver.platform_services.clipboard.substr(0, 30);
  rename_level(driver, name);
  driver.click("Share");
  driver.click("Save as a file");
  ASSERT_TRUE(driver.wait_for_text("Saved as a file"));
  driver.relaunch();
  driver.get_app().drop_files({std::filesystem::directory_iterator{documents.get_path()}->path()});
  driver.get_app().wait_for_reads();
  EXPECT_EQ(read_state(driver).level.name, name);
}

TEST_F(LevelEditorTest, SecondProcessAndImportKeepEveryLevel) {
  rename_level(driver, "First");
  driver.press_key("Escape");
  test::HeadlessDriver second_process{{"match3", "--data-dir", driver.get_data_directory()}};
  test::HeadlessDriver other_computer{{"match3"}};
  for (const auto& [author, name] : {std::pair{&second_process, "Second"}, std::pair{&other_computer, "Third"}}) {
    open_my_levels(*author);
    author->click("New level");
    rename_level(*author, name);
    author->quit();
  }
  const test::TempDirectory directory;
  std::filesystem::copy_file(other_computer.get_data_directory() / "brolly.db", directory / "other.db");
  ASSERT_TRUE(driver.get_store().run_blocking(storage::import_save, directory / "other.db"));
  driver.press_key("Escape");
  driver.click("My levels");
  for (const char* name : {"First", "Second", "Third"}) {
    EXPECT_TRUE(driver.has_text(name)) << name;
  }
}

TEST_F(LevelEditorTest, DeletedLevelCanBeRestored) {
  rename_level(driver, "Moat");
  driver.press_key("Escape");
  driver.click(driver.find_text_position("Edit") + Point{75, 0});
  EXPECT_FALSE(driver.has_text("Moat"));
  driver.click("Deleted");
  driver.click("Restore");
  driver.press_key("Escape");
  EXPECT_TRUE(driver.has_text("Moat"));
}

TEST_F(LevelEditorTest, EveryTabFitsTheSmallestWindow) {
  driver.resize({480, 480});
  driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
  for (const char* tab : {"Goals", "Setup", "Share", "Paint"}) {
    driver.click(tab);
    EXPECT_THAT(driver.find_overflowing_text(), IsEmpty()) << tab;
  }
}

}  // namespace
}  // namespace brolly::match3
