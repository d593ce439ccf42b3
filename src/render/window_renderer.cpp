#include "render/window_renderer.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace brolly::render {
namespace {

template <typename Function>
Function* load_gl_function(const char* name) {
  return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
}

}  // namespace

WindowRenderer::WindowRenderer(SDL_Window* window) {
  // SDL's software renderer, which the environment can ask for, has neither premultiplied blending nor HiDPI.
  if (const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
      driver != nullptr && SDL_strcasecmp(driver, "software") == 0) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "opengl", SDL_HINT_OVERRIDE);
  }
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  renderer_.reset(check_sdl_result(SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC),
                                   "create a renderer"));
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(get(), &info);
  is_opengl_ = std::string_view{info.name}.starts_with("opengl");
  if (is_opengl_ && SDL_GL_GetSwapInterval() == 0) {
    // SDL would imitate vsync with a timer of whole milliseconds.
    SDL_RenderSetVSync(get(), 0);
    has_vsync_ = false;
  }
}

PixelSize WindowRenderer::get_size() const {
  PixelSize size;
  SDL_GetRendererOutputSize(get(), &size.width, &size.height);
  return size;
}

bool WindowRenderer::is_cpu_rasteriser() const {
  constexpr std::array<std::string_view, 6> kNames{"llvmpipe",    "softpipe",    "Software Rasterizer",
                                                   "SwiftShader", "GDI Generic", "Microsoft Basic Render"};
  const GLubyte* name = is_opengl_ ? load_gl_function<decltype(glGetString)>("glGetString")(GL_RENDERER) : nullptr;
  return name != nullptr && std::ranges::any_of(kNames, [&](std::string_view cpu_name) {
           return std::string_view{reinterpret_cast<const char*>(name)}.contains(cpu_name);
         });
}

TexturePtr WindowRenderer::create_texture(Uint32 format, SDL_TextureAccess access, PixelSize size) const {
  return TexturePtr{
      check_sdl_result(SDL_CreateTexture(get(), format, access, size.width, size.height), "create a texture")};
}

void WindowRenderer::present_frame() const {
  SDL_RenderPresent(get());
  if (is_opengl_) {
    load_gl_function<decltype(glFinish)>("glFinish")();
  }
}

}  // namespace brolly::render
