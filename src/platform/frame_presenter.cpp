#include "platform/frame_presenter.hpp"

#include <chrono>
#include <stdexcept>
#include <utility>
#include <vector>

#include "platform/desktop.hpp"
#include "platform/native_window.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {

FramePresenter::FramePresenter(SDL_Window* window, RendererChoice choice)
    : window_(window),
      rasteriser_policy_(choice == RendererChoice::gpu ? render::CpuRasteriserPolicy::accept
                                                       : render::CpuRasteriserPolicy::reject),
      // Without a native surface even software needs the graphics driver, so the GPU costs nothing more.
      selector_(choice == RendererChoice::automatic && !has_native_window_surface() ? RendererChoice::gpu : choice),
      gpu_window_(nullptr, SDL_DestroyWindow) {
  if (selector_.should_use_gpu() && !has_native_window_surface()) {
    switch_to_gpu();
  }
  if (!backend_) {
    switch_to_software();
  }
}

render::PixelSize FramePresenter::get_size() {
  if (gpu_window_) {
    render::PixelSize size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    if (size != backend_->get_size()) {
      SDL_SetWindowSize(gpu_window_.get(), size.width, size.height);
    }
  }
  return backend_->get_size();
}

bool FramePresenter::present(const render::DrawList& draw_list, render::PixelSize size, Duration frame_interval) {
  const std::vector<render::PixelRect> regions = dirty_regions_.compute_dirty_regions(draw_list, size);
  if (regions.empty()) {
    return false;
  }
  const auto start_time = std::chrono::steady_clock::now();
  try {
    backend_->present(draw_list, regions);
  } catch (const std::runtime_error&) {
    if (!is_using_gpu_) {
      throw;
    }
    selector_.reject_gpu();
    return false;
  }
  selector_.record_frame(std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_time),
                         frame_interval);
  return true;
}

bool FramePresenter::update_backend() {
  if (selector_.should_use_gpu() == is_using_gpu_) {
    return false;
  }
  is_using_gpu_ ? switch_to_software() : switch_to_gpu();
  dirty_regions_.invalidate_all();
  return true;
}

void FramePresenter::invalidate_surface(bool has_lost_textures) {
  dirty_regions_.invalidate_all();
  if (has_lost_textures) {
    backend_->drop_textures();
  }
}

void FramePresenter::switch_to_gpu() {
  if (rasteriser_policy_ == render::CpuRasteriserPolicy::reject && !has_gpu_device()) {
    selector_.reject_gpu();
    return;
  }
  WindowPtr child{nullptr, SDL_DestroyWindow};
  if (needs_child_window_for_gpu()) {
    const render::PixelSize size = backend_->get_size();
    child.reset(SDL_CreateWindow("", 0, 0, size.width, size.height,
                                 SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS | SDL_WINDOW_RESIZABLE));
  }
  std::unique_ptr<render::RenderBackend> backend =
      render::make_gpu_backend(needs_child_window_for_gpu() ? child.get() : window_, rasteriser_policy_);
  if (!backend || (child && !embed_window(child.get(), window_))) {
    selector_.reject_gpu();
    return;
  }
  backend_ = std::move(backend);
  gpu_window_ = std::move(child);
  is_using_gpu_ = true;
}

void FramePresenter::switch_to_software() {
  // A window can have only one renderer, which must be destroyed before it.
  backend_.reset();
  gpu_window_.reset();
  is_using_gpu_ = false;
  backend_ =
      has_native_window_surface() ? render::make_surface_backend(window_) : render::make_streaming_backend(window_);
}

}  // namespace brolly::platform
