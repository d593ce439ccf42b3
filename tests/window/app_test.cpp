#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <fstream>

#include "support/headless_driver.hpp"
#include "support/xvfb_driver.hpp"
#include "window/window_checks.hpp"

namespace brolly::test {
namespace {

TEST(AppWindowTest, LauncherCardsOpenGamesAndQuitButtonExits) {
  HeadlessDriver headless_driver;
  XvfbDriver driver;
  for (const auto& [title, game_id] : {std::pair{"Zoo Swap", "match3"}, {"Rooftop Rush", "runner"}, {"2048", "2048"}}) {
    driver.launch({});
    driver.click(headless_driver.find_text_position(title));
    EXPECT_TRUE(driver.wait_for_saved_state(game_id, [](const Json& state) { return state["over"] == false; }))
        << game_id;
  }
  driver.launch({});
  driver.click(headless_driver.find_text_position("Quit"));
  EXPECT_TRUE(wait_until([&] { return driver.get_process().has_exited(); }));
}

TEST(AppWindowTest, SwitchesToANewProfileInTheSameWindow) {
  XvfbDriver driver{{}};
  HeadlessDriver headless_driver;
  headless_driver.press_key("P");
  driver.press_keys("p");
  driver.click(headless_driver.find_text_position("Add player"));
  driver.press_keys("b o Return Return", 200ms);
  ASSERT_TRUE(wait_until([&] {
    driver.press_keys("Return Left Down");
    Process show{{BROLLY_PROGRAM, "show", "2048", "--profile", "bo", "--data-dir", driver.get_data_directory()}};
    return show.wait_for_exit() == 0 && Json::parse(show.read_stdout()).value("moves", 0) > 0;
  }));
  EXPECT_THAT(driver.read_records()["games"]["2048"], testing::IsEmpty());
}

TEST(AppWindowTest, RecordsDailyResultAndCopiesItToClipboard) {
  XvfbDriver driver{{}};
  driver.press_keys("c Return");
  ASSERT_TRUE(wait_until([&] {
    driver.press_keys("Left Down Right Up Left Down Right Up", 2ms);
    return driver.read_saved_state("2048").value("over", false);
  }));
  const Json daily_record = driver.read_records()["daily"];
  EXPECT_EQ(daily_record["streak"], 1);
  EXPECT_EQ(daily_record["results"][0]["score"], driver.read_saved_state("2048")["score"]);

  driver.launch({});
  driver.press_keys("c");
  HeadlessDriver headless_driver{{"--data-dir", driver.get_data_directory()}};
  headless_driver.press_key("C");
  headless_driver.advance_time(1s);
  const std::string expected_text = "Brolly Arcade · ";
  const Arguments paste_command =
      driver.make_display_command({"timeout", "0.5", "xclip", "-out", "-selection", "clipboard"});
  const auto has_result_in_clipboard = [&] {
    Process paste_process{paste_command};
    return paste_process.wait_for_exit() == 0 && paste_process.read_stdout().contains(expected_text);
  };
  ASSERT_TRUE(wait_until([&] {
    driver.click(headless_driver.find_text_position("Copy result"));
    return has_result_in_clipboard();
  }));

  driver.get_process().send_signal(SIGSTOP);
  Process{paste_command}.wait_for_exit();
  driver.get_process().send_signal(SIGCONT);
  EXPECT_TRUE(wait_until(has_result_in_clipboard))
      << "the program must survive a clipboard client that exits before the reply";
}

TEST(AppWindowTest, PersistsThemeAndWindowGeometry) {
  HeadlessDriver headless_driver;
  headless_driver.press_key("O");
  XvfbDriver driver{{}};
  driver.press_keys("o");
  driver.click(headless_driver.find_text_position("Dark theme"));
  EXPECT_TRUE(wait_for_background(driver, kDarkBackground));
  driver.run_xdotool("windowsize --sync WINDOW 700 900 windowmove --sync WINDOW 50 60");
  // The pixel is below the initial window, and above the skyline.
  EXPECT_TRUE(wait_until([&] { return driver.read_window_pixel({695, 724}) == kDarkBackground; }));
  driver.press_keys("ctrl+q");
  ASSERT_EQ(driver.get_process().wait_for_exit(), 0) << driver.get_process().read_stderr();

  driver.launch({});
  EXPECT_EQ(driver.get_geometry(), (Rect{50, 60, 700, 900}));
  EXPECT_TRUE(wait_for_background(driver, kDarkBackground));
}

TEST(AppWindowTest, PersistsKeyBinding) {
  HeadlessDriver headless_driver;
  XvfbDriver driver{{}};
  headless_driver.press_key("O");
  driver.press_keys("o");
  for (const char* label : {"Keys", "Right"}) {
    driver.click(headless_driver.find_text_position(label));
    headless_driver.click(label);
  }
  driver.press_keys("l ctrl+q");
  driver.get_process().wait_for_exit();

  driver.launch(single_tile_arguments);
  driver.press_keys("Right alt+Left ctrl+Up l");
  EXPECT_TRUE(wait_for_move_count(driver, 1));
  EXPECT_EQ(driver.read_saved_state("2048")["board"][1][3], 8);
}

TEST(AppWindowTest, RunsAndIdlesWithoutAudioDevice) {
  XvfbDriver driver;
  const TempDirectory directory;
  std::ofstream{directory / "alsa.conf"} << "pcm.!default { type hw; card 31 }\n";
  driver.launch(single_tile_arguments,
                {"SDL_AUDIODRIVER=alsa", "ALSA_CONFIG_PATH=" + (directory / "alsa.conf").string()});
  driver.press_keys("Left");
  EXPECT_TRUE(wait_for_move_count(driver, 1));
  EXPECT_TRUE(wait_until_idle(driver.get_process()));
  EXPECT_EQ(driver.get_process().read_stderr(), "");
}

TEST(AppWindowTest, GpuBackendMatchesSoftwareBackend) {
  XvfbDriver driver;
  for (const Arguments& screen_arguments : {Arguments{}, Arguments{"2048", "--seed", "1"}}) {
    const auto launch = [&](Arguments arguments) {
      arguments.insert(arguments.end(), screen_arguments.begin(), screen_arguments.end());
      driver.launch(arguments);
    };
    launch({"--mute", "--renderer", "software"});
    ASSERT_TRUE(wait_until_idle(driver.get_process()));
    const std::vector<std::uint32_t> software_pixels = driver.read_screen();
    EXPECT_FALSE(has_loaded_opengl(driver.get_process()));
    launch({"--mute", "--renderer", "gpu"});
    ASSERT_TRUE(wait_until_idle(driver.get_process()));
    EXPECT_TRUE(has_loaded_opengl(driver.get_process()));
    EXPECT_TRUE(wait_until([&] {
      return std::ranges::equal(
          software_pixels, driver.read_screen(), [](std::uint32_t software_pixel, std::uint32_t gpu_pixel) {
            const auto is_channel_close = [&](int shift) {
              return std::abs(int(software_pixel >> shift & 255) - int(gpu_pixel >> shift & 255)) <= 8;
            };
            return is_channel_close(0) && is_channel_close(8) && is_channel_close(16);
          });
    }));
  }
}

}  // namespace
}  // namespace brolly::test
