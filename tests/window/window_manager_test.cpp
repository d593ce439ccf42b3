#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/xvfb_driver.hpp"
#include "window/window_checks.hpp"

namespace brolly::test {
namespace {

constexpr Rect kScreenRect{0, 0, XvfbDriver::kScreenWidth, XvfbDriver::kScreenHeight};

class WindowManagerTest : public testing::Test {
 public:
  WindowManagerTest() {
    // Openbox announces itself before its event loop runs, so wait until it has handled a request.
    EXPECT_TRUE(wait_until([&] {
      Process{driver.make_display_command({"xdotool", "set_num_desktops", "7"})}.wait_for_exit();
      Process query{driver.make_display_command({"xdotool", "get_num_desktops"})};
      return query.wait_for_exit() == 0 && query.read_stdout() == "7\n";
    }));
  }

  /// `change` is as for `wmctrl -b`, such as "add,fullscreen".
  void change_window_state(const std::string& change) const {
    capture_output(driver.make_display_command({"wmctrl", "-F", "-r", "Brolly Arcade", "-b", change}));
  }

  /// Also waits for the program to paint the window at that size.
  [[nodiscard]] bool wait_for_geometry(Rect expected) const {
    return wait_until([&] {
      return driver.get_geometry() == expected &&
             driver.read_window_pixel({expected.width - 4, expected.height - 4}) == kLightBackground;
    });
  }

  void relaunch_program() {
    driver.press_keys("ctrl+q");
    ASSERT_EQ(driver.get_process().wait_for_exit(), 0) << driver.get_process().read_stderr();
    driver.launch({});
  }

  XvfbDriver driver;
  Process window_manager{driver.make_display_command({"openbox", "--sm-disable"})};
};

TEST_F(WindowManagerTest, RestoresGeometryAfterFullscreenAndRestart) {
  driver.launch({});
  const Rect initial_geometry = driver.get_geometry();
  driver.press_keys("F11");
  EXPECT_TRUE(wait_until([&] { return driver.get_geometry() == kScreenRect; }));
  EXPECT_TRUE(wait_until([&] { return driver.read_window_pixel({1595, 995}) == kLightBackground; }));
  driver.press_keys("F11");
  EXPECT_TRUE(wait_until([&] { return driver.get_geometry() == initial_geometry; }));

  capture_output(driver.make_display_command({"wmctrl", "-F", "-c", "Brolly Arcade"}));
  ASSERT_EQ(driver.get_process().wait_for_exit(), 0) << driver.get_process().read_stderr();
  driver.launch({});
  EXPECT_TRUE(wait_until([&] { return driver.get_geometry() == initial_geometry; }))
      << "the position must not shift by the size of the window decorations";
}

TEST_F(WindowManagerTest, PausesAndIdlesWhileMinimised) {
  driver.launch({"runner", "--mode", "zen"});
  driver.press_keys("space");
  driver.run_xdotool("windowminimize --sync WINDOW");
  EXPECT_TRUE(wait_until_idle(driver.get_process()));
  const Json paused_state = driver.read_saved_state("runner");
  driver.run_xdotool("windowactivate --sync WINDOW");
  EXPECT_TRUE(wait_until([&] { return driver.read_screen_pixel({800, 500}) != 0; }));
  EXPECT_EQ(driver.read_saved_state("runner"), paused_state);
  driver.press_keys("Escape");
  EXPECT_TRUE(driver.wait_for_saved_state(
      "runner", [&](const Json& state) { return state["time_ms"] > paused_state["time_ms"]; }));
}

TEST_F(WindowManagerTest, FullscreenIsOneStateForKeysAndTheWindowManager) {
  driver.launch({});
  const Rect initial_geometry = driver.get_geometry();
  change_window_state("add,fullscreen");
  ASSERT_TRUE(wait_for_geometry(kScreenRect));
  driver.press_keys("F11");
  ASSERT_TRUE(wait_for_geometry(initial_geometry));

  driver.press_keys("alt+Return");
  ASSERT_TRUE(wait_for_geometry(kScreenRect));
  change_window_state("remove,fullscreen");
  ASSERT_TRUE(wait_for_geometry(initial_geometry));
  relaunch_program();
  ASSERT_TRUE(wait_for_geometry(initial_geometry));

  change_window_state("add,fullscreen");
  ASSERT_TRUE(wait_for_geometry(kScreenRect));
  relaunch_program();
  ASSERT_TRUE(wait_for_geometry(kScreenRect));
  driver.press_keys("F11");
  EXPECT_TRUE(wait_until([&] { return driver.get_geometry().width == initial_geometry.width; }));
}

TEST_F(WindowManagerTest, ReopensMaximisedAndRestoresTheEarlierSize) {
  driver.launch({});
  driver.run_xdotool("windowsize --sync WINDOW 700 600");
  ASSERT_TRUE(wait_for_geometry(driver.get_geometry()));
  change_window_state("add,maximized_vert,maximized_horz");
  ASSERT_TRUE(wait_until([&] { return driver.get_geometry().width == kScreenRect.width; }));
  const Rect maximised_geometry = driver.get_geometry();
  relaunch_program();
  ASSERT_TRUE(wait_for_geometry(maximised_geometry));
  change_window_state("remove,maximized_vert,maximized_horz");
  EXPECT_TRUE(wait_until([&] { return driver.get_geometry().width == 700 && driver.get_geometry().height == 600; }));
}

TEST_F(WindowManagerTest, PositionDoesNotChangeBetweenLaunches) {
  driver.launch({});
  const Rect initial_geometry = driver.get_geometry();
  for (int launch_index = 0; launch_index < 3; ++launch_index) {
    relaunch_program();
    ASSERT_TRUE(wait_for_geometry(initial_geometry)) << launch_index;
  }
}

TEST_F(WindowManagerTest, GpuBackendFollowsTheWindowAndPassesOnInput) {
  driver.launch({"2048", "--board", single_tile_arguments.back(), "--renderer", "gpu"});
  ASSERT_TRUE(wait_until([&] { return has_loaded_opengl(driver.get_process()); }));
  driver.press_keys("F11");
  ASSERT_TRUE(wait_for_geometry(kScreenRect));
  driver.drag({800, 500}, {700, 500});
  driver.press_keys("Down");
  EXPECT_TRUE(wait_for_move_count(driver, 2));
  capture_output(driver.make_display_command({"wmctrl", "-F", "-c", "Brolly Arcade"}));
  EXPECT_EQ(driver.get_process().wait_for_exit(), 0);
}

}  // namespace
}  // namespace brolly::test
