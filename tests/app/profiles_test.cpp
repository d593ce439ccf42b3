// Profiles as the player sees them.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <ranges>
#include <vector>

#include "support/disk_faults.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

class ProfilesTest : public testing::Test {
 public:
  /// Leaves the launcher open, with a 2048 game of the first profile in progress.
  ProfilesTest() {
    driver.press_keys({"Left", "Down", "Right", "Up"});
    first_state = driver.get_state();
    driver.relaunch();
  }

  void enter_name(const std::string& name) {
    driver.send_input(TextInput{name});
    driver.press_key("Return");
  }
  void add_player(const std::string& name) {
    driver.press_key("P");
    driver.click("Add player");
    enter_name(name);
    driver.click("OK");
  }
  void pick_player(const std::string& name) {
    driver.press_key("P");
    driver.advance_time(10s);
    driver.click(name);
  }
  [[nodiscard]] bool has_game_in_progress() { return driver.has_text("Continue"); }

  HeadlessDriver driver{{"2048"}};
  Json first_state;
};

TEST_F(ProfilesTest, SinglePlayerSeesNoProfileAndGetsNoFiles) {
  EXPECT_THAT(driver.get_screen_text(), Not(testing::HasSubstr("Player")));
  EXPECT_FALSE(std::filesystem::exists(driver.get_data_directory() / "profiles"));
}

TEST_F(ProfilesTest, LauncherShowsTheFirstProfilesAnimalOnceThereIsASecond) {
  const auto render_header = [&] {
    driver.relaunch();
    driver.advance_time(10s);
    return std::vector{std::from_range, driver.render_pixels() | std::views::take(90 * driver.get_size().width)};
  };
  const auto single_profile_header = render_header();
  ASSERT_TRUE(render_header() == single_profile_header);
  add_player("Ann");
  pick_player("Player 1");
  EXPECT_FALSE(render_header() == single_profile_header);
}

TEST_F(ProfilesTest, EachProfileKeepsItsOwnProgress) {
  add_player("Юля");
  EXPECT_FALSE(driver.is_quitting());
  EXPECT_TRUE(driver.has_text("Playing as Юля"));
  EXPECT_FALSE(has_game_in_progress());
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state()["moves"], 0);
  driver.press_keys({"Left", "Down"});
  const Json second_state = driver.get_state();

  driver.relaunch();
  pick_player("Player 1");
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state()["board"], first_state["board"]);
  driver.relaunch({"2048", "--profile", "юля"});
  EXPECT_EQ(driver.get_state()["board"], second_state["board"]);
  driver.relaunch();
  EXPECT_TRUE(driver.has_text("Playing as Player 1")) << "--profile applies to one run";
}

TEST_F(ProfilesTest, NewProfileInheritsTheSettingsAndThenHasItsOwn) {
  driver.press_key("M");
  add_player("Ann");
  driver.relaunch();
  EXPECT_TRUE(driver.get_settings().is_muted);
  driver.press_key("M");
  pick_player("Player 1");
  EXPECT_TRUE(driver.get_settings().is_muted);
  pick_player("Ann");
  EXPECT_FALSE(driver.get_settings().is_muted);
}

TEST_F(ProfilesTest, EmptyNameSelectsTheDefaultName) {
  driver.press_key("P");
  driver.click("Add player");
  driver.click("OK");
  EXPECT_TRUE(driver.has_text("Player 2"));
  driver.click("OK");
  EXPECT_TRUE(driver.has_text("Playing as Player 2"));
  driver.relaunch();
  EXPECT_TRUE(driver.has_text("Playing as Player 2"));
  EXPECT_FALSE(has_game_in_progress());
}

TEST_F(ProfilesTest, RenamingKeepsProgressAndRefusesATakenName) {
  driver.press_key("P");
  driver.click("Edit");
  driver.click("Player 1");
  enter_name("Ann");
  driver.click("OK");
  driver.click("Add player");
  enter_name("ANN");
  EXPECT_TRUE(driver.has_text("That name is taken"));
  driver.relaunch({"--profile", "ann"});
  EXPECT_TRUE(has_game_in_progress());
}

TEST_F(ProfilesTest, RemovedProfileReturnsWithItsProgress) {
  driver.relaunch({"2048", "--profile", "Ann"});
  driver.press_keys({"Left", "Down"});
  driver.relaunch();
  driver.press_key("P");
  driver.advance_time(10s);
  driver.click("Edit");
  driver.click("Remove");
  driver.click("Remove");
  EXPECT_FALSE(driver.has_text("Ann"));
  driver.press_key("Escape");
  add_player("Ann");
  EXPECT_TRUE(driver.has_text("Playing as Ann"));
  EXPECT_TRUE(has_game_in_progress());
}

TEST_F(ProfilesTest, SwitchAsksBeforeItLosesUnsavedMoves) {
  driver.relaunch({"--profile", "Ann"});
  driver.quit();
  const ReadOnlyDirectory read_only{driver.get_data_directory()};
  driver.relaunch({"2048"});
  driver.press_keys({"Left", "Down", "Right", "Up", "Escape"});
  driver.click("Arcade");
  pick_player("Ann");
  EXPECT_TRUE(driver.has_text("Your progress is not saved"));
  driver.click("Change anyway");
  EXPECT_TRUE(driver.has_text("Playing as Ann"));
}

}  // namespace
}  // namespace brolly::test
