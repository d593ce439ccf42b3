#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "render/render_backend.hpp"
#include "render/sdl_handles.hpp"
#include "render/software_compositor.hpp"
#include "render/window_renderer.hpp"

namespace brolly::render {
namespace {

SurfacePtr create_xrgb_surface(PixelSize size) {
  return SurfacePtr{check_sdl_result(
      SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_XRGB8888), "allocate a frame")};
}

bool has_size(const SurfacePtr& surface, PixelSize size) {
  return surface && PixelSize{surface->w, surface->h} == size;
}

void composite_to_surface(const DrawList& draw_list, std::span<const PixelRect> regions, SDL_Surface& surface) {
  // SDL leaves `userdata` to the program, and it is null in a new surface.
  const bool is_new = std::exchange(surface.userdata, &surface) == nullptr;
  composite_draw_list(draw_list, regions,
                      {static_cast<std::uint32_t*>(surface.pixels), {surface.w, surface.h}, surface.pitch, is_new});
}

/// Composites into the window surface, and updates only the dirty regions.
class SurfaceBackend final : public RenderBackend {
 public:
  explicit SurfaceBackend(SDL_Window* window) : window_(window) {}

  PixelSize get_size() override { return {get_surface()->w, get_surface()->h}; }

  void present(const DrawList& draw_list, std::span<const PixelRect> dirty_regions) override {
    SDL_Surface* surface = get_surface();
    const auto rects = dirty_regions | std::views::transform(to_sdl_rect) | std::ranges::to<std::vector>();
    if (surface->format->BytesPerPixel == 4 && surface->format->Rmask == 0xff0000) {
      composite_to_surface(draw_list, dirty_regions, *surface);
    } else {
      if (!has_size(xrgb_frame_, get_size())) {
        xrgb_frame_ = create_xrgb_surface(get_size());
      }
      composite_to_surface(draw_list, dirty_regions, *xrgb_frame_);
      for (SDL_Rect rect : rects) {
        SDL_LowerBlit(xrgb_frame_.get(), &rect, surface, &rect);
      }
    }
    SDL_UpdateWindowSurfaceRects(window_, rects.data(), static_cast<int>(rects.size()));
  }

 private:
  /// SDL replaces the surface after each resize.
  SDL_Surface* get_surface() { return check_sdl_result(SDL_GetWindowSurface(window_), "get the window surface"); }

  SDL_Window* window_;
  /// Needed only if the display has another pixel format, as a 16-bit or 30-bit one does.
  SurfacePtr xrgb_frame_;
};

/// Composites into memory, and uploads the dirty regions to a texture that has the display's resolution.
class StreamingBackend final : public RenderBackend {
 public:
  explicit StreamingBackend(SDL_Window* window) : renderer_(window) {}

  PixelSize get_size() override { return renderer_.get_size(); }
  [[nodiscard]] bool has_vsync() const override { return renderer_.has_vsync(); }

  void present(const DrawList& draw_list, std::span<const PixelRect> dirty_regions) override {
    if (!has_size(frame_, get_size())) {
      frame_ = create_xrgb_surface(get_size());
      texture_ = renderer_.create_texture(SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STATIC, get_size());
    }
    composite_to_surface(draw_list, dirty_regions, *frame_);
    for (const SDL_Rect rect : std::views::transform(dirty_regions, to_sdl_rect)) {
      SDL_UpdateTexture(texture_.get(), &rect,
                        static_cast<const std::uint32_t*>(frame_->pixels) + rect.y * frame_->pitch / 4 + rect.x,
                        frame_->pitch);
    }
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    renderer_.present_frame();
  }

  void drop_textures() override { frame_.reset(); }

 private:
  WindowRenderer renderer_;
  SurfacePtr frame_;
  TexturePtr texture_;
};

}  // namespace

std::unique_ptr<RenderBackend> make_surface_backend(SDL_Window* window) {
  return std::make_unique<SurfaceBackend>(window);
}

std::unique_ptr<RenderBackend> make_streaming_backend(SDL_Window* window) {
  return std::make_unique<StreamingBackend>(window);
}

}  // namespace brolly::render
