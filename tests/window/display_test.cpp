#include <gmock/gmock.h>

#include <cstdint>
#include <format>
#include <fstream>
#include <sstream>

#include "core/parsing.hpp"
#include "support/xvfb_driver.hpp"
#include "window/window_checks.hpp"

namespace brolly::test {
namespace {

TEST(DisplayWindowTest, XftDpiScalesTheWindowAndThePointer) {
  for (const char* renderer : {"software", "gpu"}) {
    XvfbDriver driver;
    capture_output(driver.make_display_command(
        {"xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t192\n"}));
    driver.launch({"2048", "--board", single_tile_arguments.back(), "--window", "640x480", "--renderer", renderer});
    EXPECT_EQ(driver.get_geometry(), (Rect{160, 20, 1280, 960}));
    // A drag of 12 pixels is 6 window units, which is a tap.
    driver.drag({400, 500}, {412, 500});
    driver.drag({400, 500}, {400, 520});
    ASSERT_TRUE(wait_for_move_count(driver, 1));
    EXPECT_EQ(driver.read_saved_state("2048")["board"][3][1], 8);
  }
}

TEST(DisplayWindowTest, StartsAsTheOnlyClientOfItsServer) {
  // The server exits when it has no client. Closing a connection before opening the next loses that race half the time.
  for (int attempt = 0; attempt < 4; ++attempt) {
    const TempDirectory data_directory;
    const Process server{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-terminate"}};
    ASSERT_TRUE(wait_until([&] { return server.read_stdout().ends_with('\n'); }));
    Process program{{"env", std::format("DISPLAY=:{}", trim(server.read_stdout())), "SDL_VIDEODRIVER=x11",
                     BROLLY_PROGRAM, "2048", "--mute", "--data-dir", data_directory.get_path()}};
    ASSERT_TRUE(wait_until_idle(program));
    ASSERT_FALSE(program.has_exited()) << program.read_stderr();
  }
}

TEST(DisplayWindowTest, ShowsTheRightColoursAtOtherDepths) {
  // kLightBackground, as little-endian RGB565 and ARGB2101010.
  for (const auto& [depth, pixel] : {std::pair{16, std::string{"\x9c\xff"}}, {30, "\x8f\x3f\xbf\xfe"}}) {
    XvfbDriver driver{std::in_place, depth};
    driver.start_program(single_tile_arguments);
    EXPECT_TRUE(wait_until([&] { return driver.read_screen_bytes().contains(pixel + pixel); })) << depth;
    driver.run_xdotool("search --sync --onlyvisible --name Brolly windowfocus --sync key Left");
    EXPECT_TRUE(wait_for_move_count(driver, 1)) << depth;
  }
}

TEST(DisplayWindowTest, GpuChoiceShowsThePictureWithoutUsableOpenGl) {
  XvfbDriver driver;
  for (const char* variable : {"SDL_RENDER_DRIVER=software", "SDL_VIDEO_GL_DRIVER=missing.so"}) {
    driver.launch({"--renderer", "gpu", "--mute"}, {variable});
    ASSERT_TRUE(wait_until_idle(driver.get_process()));
    const Rect window = driver.get_geometry();
    const std::vector<std::uint32_t> pixels = driver.read_screen();
    EXPECT_EQ(std::ranges::count_if(pixels, [](std::uint32_t pixel) { return (pixel & 0xffffffU) != 0; }),
              window.width * window.height)
        << variable << " gives black pixels";
  }
}

TEST(DisplayWindowTest, IconHasStraightAlpha) {
  const XvfbDriver driver{{}};
  std::string property;
  ASSERT_TRUE(wait_until([&] {
    property = capture_output(driver.make_display_command(
        {"xprop", "-name", "Brolly Arcade", "-notype", "-format", "_NET_WM_ICON", "32c", " $0+", "_NET_WM_ICON"}));
    return property.contains(',');
  }));
  std::ranges::replace(property, ',', ' ');
  std::istringstream values{property.substr(property.find(' '))};
  // With premultiplied alpha, no channel exceeds the alpha.
  EXPECT_TRUE(std::ranges::any_of(std::views::istream<std::uint32_t>(values), [](std::uint32_t pixel) {
    return pixel >> 24U > 0 && (pixel >> 16U & 0xffU) > pixel >> 24U;
  }));
}

TEST(DisplayWindowTest, ThemeFollowsGtkWhereThereIsNoPortal) {
  XvfbDriver driver;
  driver.launch({}, {"GTK_THEME=Adwaita:dark"});
  EXPECT_TRUE(wait_for_background(driver, kDarkBackground));

  const TempDirectory config_directory;
  std::filesystem::create_directory(config_directory / "gtk-3.0");
  std::ofstream{config_directory / "gtk-3.0/settings.ini"} << "[Settings]\ngtk-application-prefer-dark-theme = true\n";
  driver.launch({}, {"GTK_THEME=", "XDG_CONFIG_HOME=" + config_directory.get_path().string()});
  EXPECT_TRUE(wait_for_background(driver, kDarkBackground));
}

TEST(DisplayWindowTest, StartUpFailureShowsAMessageBox) {
  XvfbDriver driver;
  const auto expect_message_box = [&](int expected_status) {
    driver.run_xdotool("search --sync --onlyvisible --name cannot.start windowfocus --sync key Return");
    EXPECT_EQ(driver.get_process().wait_for_exit(), expected_status);
    EXPECT_THAT(driver.get_process().read_stderr(), testing::StartsWith("brolly: "));
  };
  driver.start_program({}, {"SDL_VIDEO_X11_WINDOW_VISUALID=1"});
  expect_message_box(1);
  driver.start_program({"--no-such-option"}, {"DESKTOP_STARTUP_ID=launcher"});
  expect_message_box(2);
}

}  // namespace
}  // namespace brolly::test
