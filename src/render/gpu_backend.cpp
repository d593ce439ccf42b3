#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>

#include "render/image.hpp"
#include "render/render_backend.hpp"
#include "render/sdl_handles.hpp"
#include "render/window_renderer.hpp"

namespace brolly::render {
namespace {

SDL_BlendMode make_premultiplied_blend_mode() {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                    SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

/// Returns `image` as ARGB with a transparent 1-pixel border, which antialiases its edges when it is rotated.
Image to_padded_argb(const Image& image) {
  Image result{{image.size.width + 2, image.size.height + 2}, Image::PixelFormat::argb};
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) {
      result.get_argb_row(y + 1)[x + 1] = image.format == Image::PixelFormat::argb
                                              ? image.pixel_data[y * image.stride_words + x]
                                              : std::to_integer<std::uint32_t>(image.get_alpha_row(y)[x]) * 0x01010101U;
    }
  }
  return result;
}

/// Redraws the whole frame with SDL_Renderer, synchronised to the display's refresh.
class GpuBackend final : public RenderBackend {
 public:
  explicit GpuBackend(WindowRenderer renderer) : renderer_(std::move(renderer)) {
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
  }

  PixelSize get_size() override { return renderer_.get_size(); }
  [[nodiscard]] bool has_vsync() const override { return renderer_.has_vsync(); }

  void present(const DrawList& draw_list, std::span<const PixelRect> /*dirty_regions*/) override {
    SDL_RenderClear(renderer_.get());
    for (const DrawCommand& command : draw_list) {
      if (command.bottom_colour) {
        draw_gradient(command);
      } else if (!command.image) {
        draw_quad(command.bounds, command.colour, command.colour);
      } else if (command.transform) {
        draw_transformed_image(command);
      } else {
        draw_image(command);
      }
    }
    renderer_.present_frame();
    std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
  }

  void drop_textures() override { textures_.clear(); }

 private:
  void draw_gradient(const DrawCommand& command) {
    const PixelRect rect = command.bounds;
    const auto get_colour = [&](float row) {
      return mix(command.colour, *command.bottom_colour,
                 (static_cast<float>(rect.y - command.unclipped_bounds.y) + row) /
                     static_cast<float>(command.unclipped_bounds.height));
    };
    // The software compositor samples at the top of each row and the GPU at its centre, so each vertex takes the colour
    // from half a row higher. That is out of range for the first row, which is therefore drawn separately.
    draw_quad({rect.x, rect.y, rect.width, 1}, get_colour(0), get_colour(0));
    draw_quad({rect.x, rect.y + 1, rect.width, rect.height - 1}, get_colour(0.5F),
              get_colour(static_cast<float>(rect.height) - 0.5F));
  }

  void draw_quad(PixelRect rect, Colour top_colour, Colour bottom_colour) {
    const auto make_vertex = [](int x, int y, Colour colour) {
      return SDL_Vertex{{static_cast<float>(x), static_cast<float>(y)},
                        {colour.red, colour.green, colour.blue, colour.alpha}};
    };
    const std::array vertices{make_vertex(rect.x, rect.y, top_colour),
                              make_vertex(rect.get_right(), rect.y, top_colour),
                              make_vertex(rect.x, rect.get_bottom(), bottom_colour),
                              make_vertex(rect.get_right(), rect.get_bottom(), bottom_colour)};
    constexpr std::array kIndices{0, 1, 2, 2, 1, 3};
    SDL_RenderGeometry(renderer_.get(), nullptr, vertices.data(), vertices.size(), kIndices.data(), kIndices.size());
  }

  void draw_image(const DrawCommand& command) {
    const SDL_Rect destination = to_sdl_rect(command.bounds);
    const SDL_Rect source{destination.x - command.unclipped_bounds.x + 1,
                          destination.y - command.unclipped_bounds.y + 1, destination.w, destination.h};
    SDL_RenderCopy(renderer_.get(), get_tinted_texture(command), &source, &destination);
  }

  void draw_transformed_image(const DrawCommand& command) {
    const ImageTransform& transform = *command.transform;
    const Rect area =
        Rect::from_centre(transform.area.get_centre(), std::abs(transform.area.width), std::abs(transform.area.height));
    const Rect padded_area = area.inset(-area.width / static_cast<float>(command.image->size.width),
                                        -area.height / static_cast<float>(command.image->size.height));
    const SDL_FRect destination{padded_area.x, padded_area.y, padded_area.width, padded_area.height};
    const SDL_FPoint pivot{transform.pivot.x - destination.x, transform.pivot.y - destination.y};
    const int flip =
        (transform.area.width < 0 ? SDL_FLIP_HORIZONTAL : 0) | (transform.area.height < 0 ? SDL_FLIP_VERTICAL : 0);
    const SDL_Rect clip = to_sdl_rect(command.bounds);
    SDL_RenderSetClipRect(renderer_.get(), &clip);
    SDL_RenderCopyExF(renderer_.get(), get_tinted_texture(command), nullptr, &destination, transform.degrees, &pivot,
                      static_cast<SDL_RendererFlip>(flip));
    SDL_RenderSetClipRect(renderer_.get(), nullptr);
  }

  SDL_Texture* get_tinted_texture(const DrawCommand& command) {
    TexturePtr& texture = textures_[command.image];
    if (!texture) {
      const Image image = to_padded_argb(*command.image);
      texture = renderer_.create_texture(SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, image.size);
      SDL_UpdateTexture(texture.get(), nullptr, image.pixel_data.data(), image.get_row_bytes());
      SDL_SetTextureBlendMode(texture.get(), make_premultiplied_blend_mode());
      SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    }
    const auto premultiply = [&](int value) { return static_cast<std::uint8_t>(value * command.colour.alpha / 255); };
    SDL_SetTextureColorMod(texture.get(), premultiply(command.colour.red), premultiply(command.colour.green),
                           premultiply(command.colour.blue));
    SDL_SetTextureAlphaMod(texture.get(), command.colour.alpha);
    return texture.get();
  }

  WindowRenderer renderer_;
  std::map<std::weak_ptr<const Image>, TexturePtr, std::owner_less<>> textures_;
};

}  // namespace

std::unique_ptr<RenderBackend> make_gpu_backend(SDL_Window* window, CpuRasteriserPolicy policy) {
  try {
    WindowRenderer renderer{window};
    const bool is_suitable = (policy == CpuRasteriserPolicy::accept || !renderer.is_cpu_rasteriser()) &&
                             SDL_SetRenderDrawBlendMode(renderer.get(), make_premultiplied_blend_mode()) == 0;
    return is_suitable ? std::make_unique<GpuBackend>(std::move(renderer)) : nullptr;
  } catch (const std::runtime_error&) {
    return nullptr;
  }
}

}  // namespace brolly::render
