// The app around the games: launcher, pause, restart, settings and sound.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "games/game_registry.hpp"
#include "support/headless_driver.hpp"
#include "support/monkey.hpp"
#include "support/started_games.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;

void play_moves(HeadlessDriver& driver) { driver.press_keys({"Left", "Down", "Right", "Up", "Left", "Down"}); }

TEST(LauncherScreenTest, EnterContinuesTheGamePlayedLast) {
  HeadlessDriver driver{{"match3", "--mode", "blitz"}};
  driver.relaunch({"2048", "--size", "5"});
  play_moves(driver);
  const Json expected = driver.get_state();
  driver.relaunch();
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Continue"));
  driver.press_key("Return");
  EXPECT_EQ(driver.get_state(), expected);

  driver.relaunch({"match3"});
  driver.press_key("Escape");
  driver.click("Arcade");
  driver.press_key("Return");
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Blitz"));
}

TEST(LauncherScreenTest, QuitsByItsButtonAndNotByEscape) {
  HeadlessDriver driver;
  driver.press_key("Escape");
  EXPECT_FALSE(driver.is_quitting());
  driver.click("Quit");
  EXPECT_TRUE(driver.is_quitting());
}

TEST(RestartTest, KeepsTheOldGameInRecentGames) {
  HeadlessDriver driver{{"2048"}};
  play_moves(driver);
  const Json expected = driver.get_state();
  driver.press_keys({"R", "R", "R"});
  EXPECT_EQ(driver.get_state()["moves"], 0);
  driver.press_key("Escape");
  driver.click("Recent games");
  driver.press_key("Return");
  EXPECT_EQ(driver.get_state(), expected);
}

TEST(RestartTest, NoSingleKeyOnAnyScreenDiscardsAGame) {
  const KeyBindings default_bindings;
  for (const Arguments& opening_keys : std::vector<Arguments>{{}, {"P"}, {"N"}, {"F1"}}) {
    HeadlessDriver driver{{"2048"}};
    play_moves(driver);
    for (const auto& [command, key] : default_bindings.get_primary_keys()) {
      driver.relaunch({"2048"});
      driver.press_keys(opening_keys);
      driver.press_key(key);
      ASSERT_EQ(driver.get_store().read_blocking(load_started_games, "2048").size(), 1) << key;
    }
  }
}

TEST(SaveSlotTest, SeedOrBoardUsesItsOwnSlotAndABoardSetsNoRecord) {
  HeadlessDriver driver{{"2048"}};
  play_moves(driver);
  const Json default_game = driver.get_state();
  driver.relaunch({"2048", "--seed", "7"});
  driver.press_keys({"Left", "Up"});
  const Json seeded = driver.get_state();
  driver.relaunch({"2048", "--board", "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0"});
  driver.press_key("Left");
  driver.relaunch({"2048", "--seed", "7"});
  EXPECT_EQ(driver.get_state(), seeded);
  driver.relaunch({"2048", "--mode", "classic"});
  EXPECT_EQ(driver.get_state(), default_game);
  EXPECT_FALSE(driver.has_text("1,024"));
}

TEST(ButtonsTest, ShowHoverAndPressAndActOnlyOnAReleaseInside) {
  HeadlessDriver driver;
  const Point button = driver.find_text_position("Records");
  driver.send_input(PointerInput{PointerInput::Phase::move, {1, 1}});
  const std::vector<std::uint32_t> idle = driver.render_pixels();
  driver.send_input(PointerInput{PointerInput::Phase::move, button});
  const std::vector<std::uint32_t> hovered = driver.render_pixels();
  driver.send_input(PointerInput{PointerInput::Phase::down, button});
  EXPECT_TRUE(idle != hovered && driver.render_pixels() != hovered && driver.render_pixels() != idle);
  driver.send_input(PointerInput{PointerInput::Phase::up, {1, 1}});
  EXPECT_TRUE(driver.has_text("Brolly Arcade"));
}

TEST(HiDpiTest, ScalesPointerPositionsAndRasterisesAtFullResolution) {
  HeadlessDriver driver;
  const Point in_window_units = driver.find_text_position("Settings");
  driver.resize({2560, 1440}, 2);
  driver.send_input(PointerInput{PointerInput::Phase::down, in_window_units});
  driver.send_input(PointerInput{PointerInput::Phase::up, in_window_units});
  driver.advance_time(1s);
  EXPECT_TRUE(driver.has_text("Dark theme"));
  EXPECT_TRUE(std::ranges::none_of(driver.draw_frame().get_draw_list(),
                                   [](const auto& command) { return command.transform.has_value(); }));
}

TEST(FocusTest, FocusLossCancelsADrag) {
  HeadlessDriver driver{{"2048"}};
  driver.send_input(PointerInput{PointerInput::Phase::down, {640, 360}});
  driver.send_input(SystemEvent::focus_lost);
  driver.send_input(SystemEvent::focus_gained);
  for (const Point position : {Point{300, 360}, Point{900, 360}}) {
    driver.send_input(PointerInput{PointerInput::Phase::move, position});
  }
  driver.send_input(PointerInput{PointerInput::Phase::up, {900, 360}});
  EXPECT_EQ(driver.get_state()["moves"], 0);
}

TEST(SoundTest, IsOffWhileMutedOrOutOfFocus) {
  HeadlessDriver driver{{"2048"}};
  const platform::AudioConfig playing = driver.platform_services.audio_config;
  const platform::AudioConfig silent{playing.music};
  EXPECT_EQ(playing, (platform::AudioConfig{"twenty48/music", 80, 80}));
  driver.send_input(SystemEvent::focus_lost);
  EXPECT_EQ(driver.platform_services.audio_config, silent);
  driver.send_input(SystemEvent::focus_gained);
  EXPECT_EQ(driver.platform_services.audio_config, playing);
  driver.press_key("M");
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.platform_services.audio_config, silent);
}

TEST(SettingsTest, ApplyImmediatelyAndPersist) {
  HeadlessDriver driver;
  driver.press_key("O");
  driver.advance_time(1s);
  const std::uint32_t light = driver.render_pixels().front();
  for (const char* setting : {"Dark theme", "Full screen", "Larger text", "Reduced motion", "Hint when I am stuck"}) {
    driver.click(setting);
  }
  EXPECT_NE(driver.render_pixels().front(), light);
  EXPECT_TRUE(driver.platform_services.is_fullscreen);
  driver.click("Language");
  driver.click("简体中文");
  driver.press_key("Escape");
  EXPECT_TRUE(driver.has_text("设置"));
  const app::Settings expected = driver.get_settings();
  EXPECT_TRUE(expected.has_larger_text && expected.preferences.has_reduced_motion &&
              !expected.preferences.has_idle_hints);
  driver.relaunch();
  EXPECT_EQ(driver.get_settings(), expected);
}

TEST(SettingsTest, CanBeChangedByKeysOrAControllerFromTheFirstPress) {
  HeadlessDriver driver;
  driver.press_keys({"O", "Left", "dpleft"});
  EXPECT_EQ(driver.platform_services.audio_config.music_volume, 60);
  EXPECT_TRUE(driver.has_text("B\n")) << "hints show the device in use";
  driver.press_key("b");
  EXPECT_TRUE(driver.has_text("Brolly Arcade"));
}

TEST(SettingsTest, CommandLineOverridesAreNotStored) {
  HeadlessDriver driver{{"--mute", "--lang", "zh_TW", "--fullscreen"}};
  EXPECT_TRUE(driver.has_text("設定"));
  driver.relaunch();
  EXPECT_EQ(driver.get_settings(), app::Settings{});
}

TEST(LanguageTest, UsesTheFirstSupportedSystemLocale) {
  FakePlatformServices services;
  services.locales = {"ja_JP", "zh_HK.UTF-8", "en_GB"};
  EXPECT_TRUE(HeadlessDriver({}, services).has_text("設定"));
}

TEST(MonkeyTest, LeavesAValidSaveForEveryGame) {
  HeadlessDriver driver;
  run_monkey_test(driver, Seed{1}, 6000);
  for (const char* game : {"2048", "match3", "runner"}) {
    driver.relaunch({game, "--lang", "en", "--window", "800x600"});
    EXPECT_THAT(driver.get_screen_text(), testing::Not(HasSubstr("damaged")));
  }
}

}  // namespace
}  // namespace brolly::test
