#include "platform/frame_presenter.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include <memory>
#include <optional>

#include "platform/window.hpp"
#include "render/image.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::platform {
namespace {

/// Opens a window from this process on Xvfb, whose OpenGL is llvmpipe.
class FramePresenterTest : public testing::Test {
 public:
  FramePresenterTest() {
    SDL_setenv("DISPLAY", driver.get_display_name().c_str(), 1);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
    video.emplace();
  }

  FramePresenter& open_window(RendererChoice choice) {
    return window.emplace(*video, WindowGeometry{kSize}, false, choice).get_presenter();
  }
  void present_colour(std::uint32_t colour, Duration frame_interval = 1s) {
    window->get_presenter().present({{.bounds = kBounds, .colour = rgb(colour)}}, kSize, frame_interval);
  }
  [[nodiscard]] std::uint32_t read_centre_pixel() const { return driver.read_screen_pixel({800, 500}); }

  static constexpr render::PixelSize kSize{500, 500};
  static constexpr render::PixelRect kBounds{0, 0, 500, 500};
  test::XvfbDriver driver;
  std::optional<VideoSubsystem> video;
  std::optional<Window> window;
};

TEST_F(FramePresenterTest, FirstFrameIsSoftwareAndStaysVisibleUntilTheGpuPaints) {
  FramePresenter& presenter = open_window(RendererChoice::gpu);
  present_colour(0x123456);
  EXPECT_FALSE(presenter.is_using_gpu());
  ASSERT_TRUE(presenter.update_backend() && presenter.is_using_gpu());
  EXPECT_EQ(read_centre_pixel(), 0x123456);
  present_colour(0xabcdef);
  EXPECT_TRUE(test::wait_until([&] { return read_centre_pixel() == 0xabcdef; }));
}

TEST_F(FramePresenterTest, FailedTextureFallsBackToSoftware) {
  FramePresenter& presenter = open_window(RendererChoice::gpu);
  ASSERT_TRUE(presenter.update_backend() && presenter.is_using_gpu());
  // No GPU has textures this wide.
  const auto image = std::make_shared<render::Image>(render::PixelSize{70'000, 1}, render::Image::PixelFormat::argb);
  const render::DrawList draw_list{{.bounds = kBounds, .colour = rgb(0x123456)},
                                   {.bounds = {0, 0, 1, 1}, .colour = kWhite, .image = image}};
  EXPECT_FALSE(presenter.present(draw_list, kSize, 1s));
  ASSERT_TRUE(presenter.update_backend());
  EXPECT_FALSE(presenter.is_using_gpu());
  EXPECT_TRUE(presenter.present(draw_list, kSize, 1s));
  EXPECT_EQ(read_centre_pixel(), 0x123456);
}

TEST_F(FramePresenterTest, LateFramesDoNotSelectACpuRasteriser) {
  FramePresenter& presenter = open_window(RendererChoice::automatic);
  for (std::uint32_t colour = 1; colour <= BackendSelector::kLateFrameCount; ++colour) {
    EXPECT_FALSE(presenter.update_backend());
    present_colour(colour, 1us);
  }
  EXPECT_TRUE(presenter.update_backend());
  EXPECT_FALSE(presenter.is_using_gpu());
  EXPECT_FALSE(presenter.update_backend());

  // As where a GPU device exists.
  const WindowPtr probe{SDL_CreateWindow("", 0, 0, 8, 8, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN), SDL_DestroyWindow};
  EXPECT_FALSE(render::make_gpu_backend(probe.get(), render::CpuRasteriserPolicy::reject));
  EXPECT_TRUE(render::make_gpu_backend(probe.get(), render::CpuRasteriserPolicy::accept));
}

}  // namespace
}  // namespace brolly::platform
