// brolly.exe in a window, with real keys and a real pointer.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <format>
#include <thread>
#include <utility>

#include "core/parsing.hpp"
#include "games/match3/driver_helpers.hpp"
#include "support/headless_driver.hpp"
#include "window/window_checks.hpp"
#include "windows/wine_driver.hpp"

namespace brolly::test {
namespace {

class WindowsWindowTest : public testing::Test {
 protected:
  WindowsWindowTest() {
    set_registry_number(kThemeKey, "AppsUseLightTheme", 1);
    set_registry_number(kDesktopKey, "LogPixels", 96);
  }

  static constexpr const char* kDesktopKey = R"(HKCU\Control Panel\Desktop)";
  static constexpr const char* kThemeKey = R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)";

  void set_registry_number(const std::string& key, const std::string& name, int value) const {
    wine_.run({"reg", "add", key, "/v", name, "/t", "REG_DWORD", "/d", std::to_string(value), "/f"});
  }

  /// Returns the position on the screen of the client area, of `size`, which is inside a frame that Wine draws.
  [[nodiscard]] Point get_client_origin(render::PixelSize size = {1280, 720}) const {
    const Rect frame = wine_.display.get_geometry();
    const float border_width = (frame.width - static_cast<float>(size.width)) / 2;
    return {frame.x + border_width, frame.y + frame.height - border_width - static_cast<float>(size.height)};
  }

  /// Returns how many pixels of the client area differ visibly from the frame of the Linux code in `reference`.
  [[nodiscard]] int count_different_pixels(HeadlessDriver& reference) const {
    constexpr int kChannelTolerance = 8;
    const render::PixelSize size = reference.get_size();
    const Point origin = get_client_origin(size);
    const std::vector<std::uint32_t> screen = wine_.display.read_screen();
    const std::vector<std::uint32_t>& expected = reference.render_pixels();
    const auto get_green = [](std::uint32_t pixel) { return static_cast<int>(pixel >> 8U & 0xffU); };
    int pixel_count = 0;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const std::uint32_t actual =
            screen.at((static_cast<int>(origin.y) + y) * XvfbDriver::kScreenWidth + static_cast<int>(origin.x) + x);
        pixel_count +=
            std::abs(get_green(actual) - get_green(expected[y * size.width + x])) > kChannelTolerance ? 1 : 0;
      }
    }
    return pixel_count;
  }

  void expect_same_frame(HeadlessDriver& reference) const {
    reference.advance_time(5s);
    EXPECT_TRUE(wait_until([&] { return count_different_pixels(reference) == 0; }))
        << count_different_pixels(reference) << " pixels differ";
  }

  [[nodiscard]] std::uint32_t read_background() const { return wine_.display.read_window_pixel({10, 60}); }

  /// Whether a menu darkens the light background.
  [[nodiscard]] bool is_dimmed() const {
    const std::uint32_t colour = read_background();
    return colour != 0 && colour >> 16U < (kLightBackground >> 16U) * 3 / 4;
  }

  /// Drags from `position`, which is relative to the window's frame, and leaves the button down.
  void begin_frame_drag(Point position) const {
    wine_.display.run_xdotool(
        std::format("mousemove --window WINDOW {:.0f} {:.0f} sleep 0.2 mousedown 1", position.x, position.y));
    for (int step = 0; step < 4; ++step) {
      wine_.display.run_xdotool("mousemove_relative 10 10 sleep 0.05");
    }
  }

  WineDriver wine_;
  const Arguments twenty48_arguments_{"2048", "--seed", "1", "--size", "8"};
};

TEST_F(WindowsWindowTest, Plays2048AndSavesInTheApplicationDataDirectory) {
  HeadlessDriver reference{twenty48_arguments_};
  reference.press_keys({"Left", "Up", "Right", "Down", "W", "A"});
  wine_.launch(twenty48_arguments_);
  wine_.display.press_keys("Left Up Right Down w a");
  EXPECT_TRUE(wine_.wait_for_saved_state(
      "2048", [&](const Json& state) { return state["board"] == reference.get_state()["board"]; }));
  EXPECT_TRUE(exists(WineDriver::get_data_directory() / "brolly.db"));
}

TEST_F(WindowsWindowTest, PlaysZooSwap) {
  wine_.launch({"match3", "--seed", "1"});
  // A swap is retried until it is saved, because one during a cascade may be blocked.
  EXPECT_TRUE(wine_.wait_for_saved_state("match3", [&](const Json& saved_state) {
    const auto state = read_json<match3::GameState>(saved_state);
    wine_.display.press_keys(join(make_swap_keys(find_best_swap(state).value(), state.board, "space"), " "), 10ms);
    return state.move_count >= 2 && saved_state["score"] > 0;
  }));
}

TEST_F(WindowsWindowTest, PlaysRooftopRush) {
  wine_.launch({"runner", "--seed", "1"});
  // Space starts the run and jumps, and resumes it after a stall on a loaded machine.
  EXPECT_TRUE(wine_.wait_for_saved_state("runner", [&](const Json& state) {
    wine_.display.press_keys("space");
    return state["tally"]["jumps"] >= 1 && state["score"] > 10;
  }));
}

TEST_F(WindowsWindowTest, KillLosesAtMostOneMove) {
  const Arguments keys{"Left", "Down", "Right", "Up"};
  Random random{Seed{1}};
  HeadlessDriver reference{twenty48_arguments_};
  const auto press_next_key = [&] {
    const std::string& key = keys.at(reference.get_state()["moves"].get<std::size_t>() % keys.size());
    wine_.display.press_keys(key, 0ms);
    return key;
  };
  for (int kill_index = 0; kill_index < 5; ++kill_index) {
    wine_.launch(twenty48_arguments_);
    std::vector<std::uint32_t> idle_pixels;
    ASSERT_TRUE(wait_until([&] {
      std::this_thread::sleep_for(300ms);
      const std::vector<std::uint32_t> previous_pixels = std::exchange(idle_pixels, wine_.display.read_screen());
      return previous_pixels == idle_pixels;
    }));
    const int saved_move_count = reference.get_state()["moves"];
    reference.press_key(press_next_key());
    ASSERT_EQ(reference.get_state()["moves"], saved_move_count + 1);
    ASSERT_TRUE(wait_until([&] { return wine_.display.read_screen() != idle_pixels; }));
    const std::string last_key = press_next_key();
    std::this_thread::sleep_for(1ms * random.next_int(10));
    wine_.display.get_process().send_signal(SIGKILL);
    ASSERT_EQ(wine_.display.get_process().wait_for_exit(), 128 + SIGKILL);

    const Json state = wine_.read_saved_state("2048");
    if (state["moves"] == saved_move_count + 2) {
      reference.press_key(last_key);
    }
    ASSERT_EQ(state["board"], reference.get_state()["board"]) << "kill " << kill_index;
  }
  EXPECT_FALSE(exists(WineDriver::get_data_directory() / "brolly.db.damaged-1"));
}

TEST_F(WindowsWindowTest, ShowsChineseOnAChineseSystem) {
  FakePlatformServices services;
  services.locales = {"zh_CN"};
  HeadlessDriver reference{twenty48_arguments_, services};
  ASSERT_TRUE(reference.has_text("提示"));
  wine_.locale = "zh_CN.UTF-8";
  wine_.launch(twenty48_arguments_);
  // The hint on the screen depends on the device that was used last.
  wine_.display.press_keys("Shift_L");
  expect_same_frame(reference);
}

TEST_F(WindowsWindowTest, FollowsTheDarkTheme) {
  set_registry_number(kThemeKey, "AppsUseLightTheme", 0);
  wine_.launch(twenty48_arguments_);
  EXPECT_TRUE(wait_until([&] { return read_background() == kDarkBackground; }));
}

TEST_F(WindowsWindowTest, FitsAScaledWindowWithItsFrameOnTheScreen) {
  set_registry_number(kDesktopKey, "LogPixels", 144);
  wine_.launch({});
  EXPECT_EQ(wine_.display.get_geometry(), (Rect{0, 0, XvfbDriver::kScreenWidth, XvfbDriver::kScreenHeight}));
}

TEST_F(WindowsWindowTest, GpuBackEndDrawsAfterAClick) {
  HeadlessDriver reference{twenty48_arguments_};
  wine_.launch({"2048", "--seed", "1", "--size", "8", "--renderer", "gpu"});
  ASSERT_TRUE(wait_until([&] { return has_loaded_opengl(wine_.display.get_process()); }));
  EXPECT_TRUE(wait_until([&] { return read_background() == kLightBackground; }));
  wine_.display.click(get_client_origin() - wine_.display.get_geometry().get_origin() +
                      reference.find_text_position("Pause"));
  EXPECT_TRUE(wait_until([&] { return is_dimmed(); }));
}

TEST_F(WindowsWindowTest, DraggingOrResizingPausesATimedGame) {
  for (const bool is_resizing : {false, true}) {
    wine_.launch({"2048", "--mode", "sprint", "--seed", "1"});
    wine_.display.press_keys("Left Up");
    ASSERT_TRUE(wine_.wait_for_saved_state("2048", [](const Json& state) { return state["moves"] > 0; }));
    ASSERT_EQ(read_background(), kLightBackground);
    const Rect frame = wine_.display.get_geometry();
    begin_frame_drag(is_resizing ? Point{frame.width - 2, frame.height - 2} : Point{300, 12});
    EXPECT_TRUE(wait_until([&] { return is_dimmed(); })) << "the pause menu must show while the button is held";
    wine_.display.run_xdotool("mouseup 1");
    EXPECT_TRUE(wait_until([&] { return wine_.display.get_geometry() != frame; }));
    wine_.quit();
    remove_all(WineDriver::get_data_directory());
  }
}

}  // namespace
}  // namespace brolly::test
