#include "platform/video_subsystem.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "platform/desktop.hpp"
#include "platform/native_window.hpp"
#include "platform/system.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {
namespace {

int find_display_index(const WindowGeometry& geometry, render::PixelSize screen_size) {
  if (!geometry.position) {
    return 0;
  }
  const SDL_Rect rect{geometry.position->first, geometry.position->second, screen_size.width, screen_size.height};
  return SDL_GetRectDisplayIndex(&rect);
}

}  // namespace

render::PixelSize scale_size(render::PixelSize size, float factor) {
  const auto scale_length = [&](int length) {
    return static_cast<int>(std::lround(static_cast<float>(length) * factor));
  };
  return {scale_length(size.width), scale_length(size.height)};
}

VideoSubsystem::VideoSubsystem(const DisplayConnection& connection) {
  SDL_SetHint(SDL_HINT_APP_NAME, kWindowTitle);
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // SDL_QUIT then always is a termination request, and never the close button.
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  // By default SDL falls back to its offscreen driver. The SDL_VIDEODRIVER environment variable overrides this hint.
  SDL_SetHint(SDL_HINT_VIDEODRIVER, get_video_drivers().c_str());
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    throw std::runtime_error("there is no display to open a window on; `brolly sim` plays without one");
  }
  watch_termination_requests();
  if (has_native_window_surface()) {
    // The window surface would otherwise use OpenGL.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  desktop_scale_ = query_desktop_scale(connection);
}

VideoSubsystem::~VideoSubsystem() {
  if (!is_display_lost()) {
    SDL_Quit();
  }
}

render::PixelSize VideoSubsystem::to_screen_size(render::PixelSize window_units) const {
  return scale_size(window_units, desktop_scale_);
}

render::PixelSize VideoSubsystem::to_window_units(render::PixelSize screen_size) const {
  return scale_size(screen_size, 1 / desktop_scale_);
}

WindowGeometry VideoSubsystem::clamp_to_display(WindowGeometry geometry) const {
  SDL_Rect display{};
  if (SDL_GetDisplayUsableBounds(find_display_index(geometry, to_screen_size(geometry.size)), &display) != 0) {
    geometry.position.reset();
    return geometry;
  }
  const render::PixelSize max_size = to_window_units({display.w, display.h});
  geometry.size = {std::max(kMinWindowSize.width, std::min(geometry.size.width, max_size.width)),
                   std::max(kMinWindowSize.height, std::min(geometry.size.height, max_size.height))};
  if (geometry.position) {
    const render::PixelSize size = to_screen_size(geometry.size);
    auto& [x, y] = *geometry.position;
    x = std::max(display.x, std::min(x, display.x + display.w - size.width));
    y = std::max(display.y, std::min(y, display.y + display.h - size.height));
  }
  return geometry;
}

void VideoSubsystem::copy_to_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::string VideoSubsystem::read_clipboard() {
  // On failure SDL returns an empty string.
  const render::UniqueHandle<char, SDL_free> text{SDL_GetClipboardText()};
  return text ? text.get() : "";
}

void VideoSubsystem::enable_text_input(bool is_enabled) { is_enabled ? SDL_StartTextInput() : SDL_StopTextInput(); }

void VideoSubsystem::show_error_box(const std::string& message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Brolly Arcade cannot start", message.c_str(), nullptr);
}

}  // namespace brolly::platform
