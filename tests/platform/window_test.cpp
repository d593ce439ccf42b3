#include "platform/window.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace brolly::platform {
namespace {

TEST(WindowTest, DisablesTextInputAndAllowsTheScreenSaver) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  const VideoSubsystem video;
  const Window window{video, {}, false, RendererChoice::software};
  EXPECT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
  EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
}

}  // namespace
}  // namespace brolly::platform
