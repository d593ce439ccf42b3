// Compares the GPU back end's pixels with the software compositor's on each screen. No display or GPU is needed: the
// GPU back end draws with Mesa's llvmpipe on SDL's offscreen video driver.

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <format>
#include <memory>
#include <string>

#include "core/localised_text.hpp"
#include "render/compositing.hpp"
#include "render/render_backend.hpp"
#include "render/sdl_handles.hpp"
#include "support/headless_driver.hpp"

namespace brolly::render {
namespace {

/// A canvas unit is 0.9 pixels at this size, so most coordinates are fractional.
constexpr PixelSize kWindowSize{1080, 540};

// Tolerances for a colour channel, out of 255. The back ends round differently, by up to 1 in each translucent layer,
// and pixman's bilinear filter has 7-bit weights.
constexpr int kMaxDifference = 8;
/// At most `kMaxOutlierCount` pixels (0.2%) may differ by more than this.
constexpr int kOutlierThreshold = 2;
constexpr int kMaxOutlierCount = kWindowSize.width * kWindowSize.height / 500;

int get_max_channel_difference(std::uint32_t a, std::uint32_t b) {
  const auto get_difference = [&](unsigned shift) {
    return std::abs(static_cast<int>(a >> shift & 0xffU) - static_cast<int>(b >> shift & 0xffU));
  };
  return std::max({get_difference(0), get_difference(8), get_difference(16)});
}

/// The parameter is whether the theme is dark.
class GpuBackendTest : public testing::TestWithParam<bool> {
 public:
  void SetUp() override {
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    ASSERT_EQ(SDL_VideoInit("offscreen"), 0) << SDL_GetError();
    window_.reset(SDL_CreateWindow("", 0, 0, kWindowSize.width, kWindowSize.height, SDL_WINDOW_OPENGL));
    ASSERT_TRUE(window_) << "Mesa's EGL and llvmpipe drivers are required: " << SDL_GetError();
    backend_ = make_gpu_backend(window_.get(), CpuRasteriserPolicy::accept);
    ASSERT_TRUE(backend_) << SDL_GetError();
    driver.resize(kWindowSize);
  }

  void TearDown() override {
    backend_.reset();
    window_.reset();
    SDL_VideoQuit();
  }

  void launch_app(const test::Arguments& arguments) {
    driver.relaunch(arguments);
    driver.update_settings([](auto& settings) { settings.is_dark_theme = GetParam(); });
  }

  /// Compares the current frame, which must contain `expected_text`.
  void compare_frame(const std::string& expected_text) {
    ASSERT_TRUE(driver.has_text(expected_text)) << expected_text << " is not in:\n" << driver.get_screen_text();
    SCOPED_TRACE(std::format("in the frame with {:?}", expected_text));
    compare_draw_list(driver.draw_frame().get_draw_list());
  }

  void compare_draw_list(const DrawList& draw_list) {
    const Pixels expected = composite_full_frame(draw_list, kWindowSize);
    const Pixels actual = draw_with_gpu(draw_list);
    int worst_index = 0;
    int max_difference = 0;
    int outlier_count = 0;
    for (int index = 0; index < kWindowSize.get_area(); ++index) {
      const int difference =
          actual[index] == expected[index] ? 0 : get_max_channel_difference(actual[index], expected[index]);
      outlier_count += difference > kOutlierThreshold ? 1 : 0;
      if (difference > max_difference) {
        max_difference = difference;
        worst_index = index;
      }
    }
    EXPECT_LE(max_difference, kMaxDifference) << std::format(
        "pixel ({}, {}) is {:06x} on the GPU and {:06x} in software", worst_index % kWindowSize.width,
        worst_index / kWindowSize.width, actual[worst_index] & 0xffffffU, expected[worst_index] & 0xffffffU);
    EXPECT_LE(outlier_count, kMaxOutlierCount);
  }

  /// Waits for a screen with `expected_text` and for its transition to end, and compares it.
  void compare_screen(const std::string& expected_text) {
    ASSERT_TRUE(driver.wait_for_text(expected_text)) << expected_text << " is not in:\n" << driver.get_screen_text();
    driver.advance_time(1s);
    compare_frame(expected_text);
  }

  /// Compares `frame_count` frames of a running animation, `interval` apart.
  void compare_animation(const std::string& expected_text, int frame_count, Duration interval) {
    for (int index = 0; index < frame_count; ++index) {
      driver.advance_time(interval);
      ASSERT_FALSE(driver.is_idle()) << "the animation ended before frame " << index;
      compare_frame(expected_text);
    }
  }

  /// Compares the screens that every game has, starting and ending in the game.
  void compare_common_game_screens() {
    driver.press_key("P");
    compare_screen("Paused");
    driver.press_key("F1");
    compare_screen("Back");
    driver.press_keys({"Escape", "N"});
    compare_screen("Recent games");
    driver.click("Recent games");
    compare_screen("Recent games");
    driver.press_keys({"Escape", "Escape"});
  }

  test::HeadlessDriver driver;

 private:
  Pixels draw_with_gpu(const DrawList& draw_list) {
    backend_->present(draw_list, {});
    // An offscreen surface is single-buffered, so it still holds the frame after `present`.
    Pixels pixels(static_cast<std::size_t>(kWindowSize.get_area()));
    EXPECT_EQ(SDL_RenderReadPixels(SDL_GetRenderer(window_.get()), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                                   kWindowSize.width * 4),
              0)
        << SDL_GetError();
    return pixels;
  }

  UniqueHandle<SDL_Window, SDL_DestroyWindow> window_;
  std::unique_ptr<RenderBackend> backend_;
};

TEST_P(GpuBackendTest, MatchesSoftwareOnSteepAndClippedGradients) {
  const Colour background = GetParam() ? kBlack : kWhite;
  const auto make_gradient = [](PixelRect bounds) {
    return DrawCommand{.bounds = bounds,
                       .colour = rgb(0x0000ff),
                       .bottom_colour = rgb(0xffff00),
                       .unclipped_bounds = {bounds.x, 10, bounds.width, 8}};
  };
  compare_draw_list({{.bounds = {0, 0, kWindowSize.width, kWindowSize.height}, .colour = background},
                     make_gradient({0, 10, 50, 8}),
                     make_gradient({50, 13, 50, 3}),
                     make_gradient({100, 17, 50, 1})});
}

TEST_P(GpuBackendTest, MatchesSoftwareOnAppScreens) {
  launch_app({});
  compare_screen("Brolly Arcade");
  driver.press_key("C");
  compare_screen("Daily challenge");
  driver.press_keys({"Escape", "O"});
  compare_screen("Animation speed");
  driver.click("Keys");
  compare_screen("Undo");
}

TEST_P(GpuBackendTest, MatchesSoftwareIn2048) {
  launch_app({"2048", "--seed", "1", "--board", "2,4,8/16,32,64/128,256,256"});
  compare_screen("Score");
  driver.press_key("Left");
  compare_animation("Score", 4, 40ms);
  compare_screen("Play again");
  driver.click("Review");
  compare_screen("%");

  // A game on a custom board sets no record, so the lists need another finished game.
  launch_app({"2048", "--size", "3"});
  while (!driver.get_status().is_over) {
    driver.press_keys({"Left", "Down", "Right", "Up"});
  }
  const LocalisedText score = driver.get_status().score;
  launch_app({"2048", "--size", "4"});
  compare_common_game_screens();

  launch_app({});
  driver.press_key("B");
  compare_screen(score.to_english());
  driver.click("Achievements");
  compare_screen("Achievements");
}

TEST_P(GpuBackendTest, MatchesSoftwareInMatch3) {
  launch_app({"match3", "--mode", "levels", "--seed", "1"});
  compare_screen("to start");
  driver.press_key("Space");
  compare_screen("Moves");
  compare_common_game_screens();
  driver.click("Map");
  compare_screen("The Meadow");

  // The cursor starts in the centre, so the swap detonates two special pieces.
  launch_app({"match3", "--mode", "endless", "--seed", "1", "--board",
              "a b c d e/c d~ e# 2 b/e a b* c- d/b c d e @/d e a b c"});
  compare_screen("Score");
  driver.press_keys({"Space", "Right"});
  compare_animation("Score", 8, 110ms);
  EXPECT_GT(driver.get_status().score, 0);
}

TEST_P(GpuBackendTest, MatchesSoftwareInRunner) {
  launch_app({"runner", "--seed", "1"});
  compare_screen("Press Space to start");
  driver.press_key("Space");
  driver.advance_time(1s);
  driver.send_key_down("Space");
  compare_animation(" m", 5, 200ms);
  driver.send_key_up("Space");
  compare_screen("Play again");
  driver.click("Shop");
  compare_screen("Shop");

  launch_app({"runner", "--seed", "1"});
  driver.press_key("Space");
  compare_common_game_screens();
}

INSTANTIATE_TEST_SUITE_P(Themes, GpuBackendTest, testing::Bool(),
                         [](const auto& info) { return info.param ? "Dark" : "Light"; });

}  // namespace
}  // namespace brolly::render
