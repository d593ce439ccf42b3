#pragma once

#include "render/draw_list.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::render {

using TexturePtr = UniqueHandle<SDL_Texture, SDL_DestroyTexture>;

[[nodiscard]] inline SDL_Rect to_sdl_rect(PixelRect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

/// An accelerated SDL_Renderer, with vsync if the driver has it.
class WindowRenderer {
 public:
  /// Throws std::runtime_error if there is none for `window`.
  explicit WindowRenderer(SDL_Window* window);

  [[nodiscard]] SDL_Renderer* get() const { return renderer_.get(); }
  [[nodiscard]] PixelSize get_size() const;
  [[nodiscard]] bool has_vsync() const { return has_vsync_; }
  /// Such a driver calls itself accelerated too.
  [[nodiscard]] bool is_cpu_rasteriser() const;

  /// Throws std::runtime_error on failure.
  [[nodiscard]] TexturePtr create_texture(Uint32 format, SDL_TextureAccess access, PixelSize size) const;
  /// Returns when the driver has finished the frame. It would otherwise queue frames, and each would delay input.
  void present_frame() const;

 private:
  UniqueHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  bool is_opengl_ = false;
  bool has_vsync_ = true;
};

}  // namespace brolly::render
