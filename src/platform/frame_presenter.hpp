#pragma once

#include <memory>

#include "core/time.hpp"
#include "platform/backend_selector.hpp"
#include "platform/window_options.hpp"
#include "render/dirty_region_tracker.hpp"
#include "render/render_backend.hpp"

namespace brolly::platform {

using WindowPtr = std::unique_ptr<SDL_Window, void (*)(SDL_Window*)>;

/// Shows frames in a window through the back end that BackendSelector chooses. If the GPU back end fails, it falls back
/// to software.
///
/// SDL would destroy and recreate a window to give it an OpenGL context. So that the change of back end is invisible,
/// the GPU draws in a child window that covers the software's.
class FramePresenter {
 public:
  FramePresenter(SDL_Window* window, RendererChoice choice);

  /// Returns the size in pixels that the next frame must have.
  [[nodiscard]] render::PixelSize get_size();
  [[nodiscard]] bool is_using_gpu() const { return is_using_gpu_; }
  /// Whether `present` waits for the display's refresh.
  [[nodiscard]] bool has_vsync() const { return backend_->has_vsync(); }

  /// Returns false, and does nothing, if `draw_list` is the same as in the previous frame.
  bool present(const render::DrawList& draw_list, render::PixelSize size, Duration frame_interval);
  /// Changes the back end if another has been selected, and returns whether it tried to. Loading a graphics driver can
  /// take 200 ms, and the frame must then be presented again.
  bool update_backend();
  /// Makes the next `present` repaint the whole window, as needed after an expose, a resize or a loss of textures.
  void invalidate_surface(bool has_lost_textures);

 private:
  void switch_to_gpu();
  void switch_to_software();

  SDL_Window* window_;
  /// Only a player who asks for the GPU back end gets it on a CPU rasteriser.
  render::CpuRasteriserPolicy rasteriser_policy_;
  BackendSelector selector_;
  WindowPtr gpu_window_;
  std::unique_ptr<render::RenderBackend> backend_;
  bool is_using_gpu_ = false;
  render::DirtyRegionTracker dirty_regions_;
};

}  // namespace brolly::platform
