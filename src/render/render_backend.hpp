#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "render/draw_list.hpp"

struct SDL_Window;

namespace brolly::render {

/// Draws a DrawList to a window.
class RenderBackend {
 public:
  virtual ~RenderBackend() = default;

  [[nodiscard]] virtual PixelSize get_size() = 0;
  /// Whether `present` waits for the display's refresh.
  [[nodiscard]] virtual bool has_vsync() const { return false; }
  /// Only the pixels in `dirty_regions` differ from the previous frame. Throws std::runtime_error on failure.
  virtual void present(const DrawList& draw_list, std::span<const PixelRect> dirty_regions) = 0;
  /// Call it after a reset of the graphics device, which invalidates all textures.
  virtual void drop_textures() {}
};

/// Whether an OpenGL that draws on the CPU, which is slower than the software back ends, counts as a GPU.
enum class CpuRasteriserPolicy : std::uint8_t { reject, accept };

/// Draws in software on the window's surface.
[[nodiscard]] std::unique_ptr<RenderBackend> make_surface_backend(SDL_Window* window);
/// Draws in software, and presents through a texture. For window systems on which SDL has no surface of its own.
[[nodiscard]] std::unique_ptr<RenderBackend> make_streaming_backend(SDL_Window* window);
/// Returns null if `window` is null, or has no suitable accelerated renderer.
[[nodiscard]] std::unique_ptr<RenderBackend> make_gpu_backend(SDL_Window* window, CpuRasteriserPolicy policy);

}  // namespace brolly::render
