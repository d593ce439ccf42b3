#include "platform/window.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "platform/native_window.hpp"
#include "platform/system.hpp"
#include "render/rasteriser.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {

Window::Window(const VideoSubsystem& video, const WindowGeometry& geometry, bool is_fullscreen, RendererChoice renderer)
    : video_(video), window_(nullptr, SDL_DestroyWindow), geometry_(geometry), is_fullscreen_expected_(is_fullscreen) {
  const auto [x, y] = geometry.position.value_or(std::pair<int, int>{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED});
  const render::PixelSize size = video.to_screen_size(geometry.size);
  const auto flags = static_cast<Uint32>(SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                         (geometry.is_maximised ? SDL_WINDOW_MAXIMIZED : 0) |
                                         (is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
  window_.reset(
      render::check_sdl_result(SDL_CreateWindow(kWindowTitle, x, y, size.width, size.height, flags), "open a window"));
  watch_display_connection(window_.get());
  // Creating a renderer can replace the native window, so this comes before it is shown.
  presenter_ = std::make_unique<FramePresenter>(window_.get(), renderer);
  const render::PixelSize min_size = video.to_screen_size(kMinWindowSize);
  SDL_SetWindowMinimumSize(window_.get(), min_size.width, min_size.height);
  prepare_window_frame(window_.get());
  SDL_ShowWindow(window_.get());
  if (geometry.position && !geometry.is_maximised && !is_fullscreen) {
    move_window_frame(window_.get(), *geometry.position);
  }
  VideoSubsystem::enable_text_input(false);
  // The first frame needs the size that the window manager has chosen.
  SDL_PumpEvents();
}

Window::~Window() {
  if (is_display_lost()) {
    std::ignore = presenter_.release();
    std::ignore = window_.release();
  }
}

float Window::get_pixels_per_window_unit() const {
  int width = 0;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return video_.get_desktop_scale() * static_cast<float>(presenter_->get_size().width) /
         static_cast<float>(std::max(1, width));
}

bool Window::is_hidden() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Duration Window::get_frame_interval() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return Duration{1s} / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

std::optional<bool> Window::refresh_state() {
  // A window manager removes the state of a window that it has unmapped.
  if (is_hidden() || is_display_lost()) {
    return std::nullopt;
  }
  const WindowState state = query_window_state(window_.get());
  const bool has_fullscreen_changed = std::exchange(was_fullscreen_, state.is_fullscreen) != state.is_fullscreen;
  if (has_fullscreen_changed) {
    is_fullscreen_expected_ = state.is_fullscreen;
    if (!state.is_fullscreen) {
      // SDL would otherwise return to full screen when the window is next restored.
      SDL_SetWindowFullscreen(window_.get(), 0);
    }
  }
  if (!state.is_fullscreen && !is_fullscreen_expected_) {
    geometry_.is_maximised = state.is_maximised;
    if (!state.is_maximised) {
      render::PixelSize size;
      SDL_GetWindowSize(window_.get(), &size.width, &size.height);
      geometry_.size = video_.to_window_units(size);
      geometry_.position = state.position ? state.position : geometry_.position;
    }
  }
  return has_fullscreen_changed ? std::optional{state.is_fullscreen} : std::nullopt;
}

void Window::set_fullscreen(bool is_fullscreen) {
  if (std::exchange(is_fullscreen_expected_, is_fullscreen) == is_fullscreen) {
    return;
  }
  // SDL leaves full screen only if it has entered it itself.
  SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
  if (!is_fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), 0);
  }
}

void Window::set_modal_loop_handler(ModalLoopHandler handler) {
  modal_loop_handler_ = std::move(handler);
  watch_modal_loops(window_.get(), modal_loop_handler_);
}

void Window::set_icon(const std::string& svg) {
  const render::SurfacePtr icon{render::rasterise_svg_to_surface(svg, {128, 128})};
  SDL_SetWindowIcon(window_.get(), icon.get());
}

}  // namespace brolly::platform
