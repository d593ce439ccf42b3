#include "render/rasteriser.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/assets.hpp"
#include "core/parsing.hpp"
#include "core/scoped_thread_locale.hpp"
#include "core/typed_text.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::render {
namespace {

/// `get_distance` is a signed distance function in pixels, positive inside the shape.
Image rasterise_shape(PixelSize size, const auto& get_distance) {
  Image image{size, Image::PixelFormat::alpha_mask};
  for (int y = 0; y < size.height; ++y) {
    const std::span<std::byte> row = image.get_alpha_row(y);
    for (int x = 0; x < size.width; ++x) {
      const float distance = get_distance(Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
      row[x] = static_cast<std::byte>(static_cast<int>(std::clamp(distance + 0.5F, 0.0F, 1.0F) * 255));
    }
  }
  return image;
}

float get_disc_distance(Point point, int diameter) {
  const float radius = static_cast<float>(diameter) / 2;
  return radius - (point - Point{radius, radius}).get_length();
}

/// Returns 0 for a dimension that is absent or is not a number.
Size parse_svg_size(std::string_view svg) {
  const auto parse_attribute = [&](std::string_view prefix) {
    float value = 0;
    if (const std::size_t index = svg.find(prefix); index != std::string_view::npos) {
      std::from_chars(svg.data() + index + prefix.size(), svg.data() + svg.size(), value);
    }
    return value;
  };
  return {parse_attribute(R"( width=")"), parse_attribute(R"( height=")")};
}

}  // namespace

Image rasterise_disc(int diameter, int thickness) {
  return rasterise_shape({diameter, diameter}, [=](Point point) {
    const float distance = get_disc_distance(point, diameter);
    return thickness == 0 ? distance : std::min(distance, static_cast<float>(thickness) - distance);
  });
}

Image rasterise_disc_complement(int diameter) {
  return rasterise_shape({diameter, diameter}, [=](Point point) { return -get_disc_distance(point, diameter); });
}

Image rasterise_line(PixelSize extent, bool is_rising, int thickness) {
  const auto margin = static_cast<float>(thickness);
  const auto height = static_cast<float>(extent.height);
  const Point from{margin, margin + (is_rising ? height : 0)};
  const Point segment{static_cast<float>(extent.width), is_rising ? -height : height};
  const float length_squared = std::max(1.0F, segment.x * segment.x + segment.y * segment.y);
  return rasterise_shape({extent.width + 2 * thickness, extent.height + 2 * thickness}, [&](Point point) {
    const Point offset = point - from;
    const float fraction = std::clamp((offset.x * segment.x + offset.y * segment.y) / length_squared, 0.0F, 1.0F);
    return margin / 2 - (offset - segment * fraction).get_length();
  });
}

std::string load_svg(const std::filesystem::path& path) {
  constexpr std::size_t kMaxByteCount = 1 << 20;
  constexpr float kMaxDimension = 100'000;
  std::string svg = read_asset(path, kMaxByteCount);
  // SDL_image accepts almost any text, and draws whatever it understands.
  if (!is_utf8_text(svg) || !svg.contains("<svg") || !trim(svg).ends_with("</svg>")) {
    throw AssetError::from_cause(path, "it is not a complete SVG document");
  }
  const auto is_in_range = [](float dimension) { return dimension >= 1 && dimension <= kMaxDimension; };
  if (const Size size = parse_svg_size(svg); !is_in_range(size.width) || !is_in_range(size.height)) {
    throw AssetError::from_cause(path, "it has no valid width and height");
  }
  return svg;
}

PixelSize get_svg_size(const std::string& svg, PixelSize max_size) {
  const Size intrinsic_size = parse_svg_size(svg);
  const float scale = std::min(static_cast<float>(max_size.width) / intrinsic_size.width,
                               static_cast<float>(max_size.height) / intrinsic_size.height);
  // SDL_image also rounds up, so its surface can exceed `max_size` by an empty row or column.
  return {std::min(max_size.width, static_cast<int>(std::ceil(intrinsic_size.width * scale))),
          std::min(max_size.height, static_cast<int>(std::ceil(intrinsic_size.height * scale)))};
}

SDL_Surface* rasterise_svg_to_surface(const std::string& svg, PixelSize max_size) {
  const ScopedThreadLocale locale;
  const UniqueHandle<SDL_RWops, SDL_RWclose> stream{SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()))};
  return check_sdl_result(IMG_LoadSizedSVG_RW(stream.get(), max_size.width, max_size.height), "rasterise an SVG");
}

void rasterise_svg(const std::string& svg, PixelSize max_size, Image& image) {
  const SurfacePtr surface{rasterise_svg_to_surface(svg, max_size)};
  const int width = std::min(surface->w, image.size.width);
  for (int y = 0; y < std::min(surface->h, image.size.height); ++y) {
    const auto* rgba = static_cast<const std::uint8_t*>(surface->pixels) + y * surface->pitch;
    if (image.format == Image::PixelFormat::alpha_mask) {
      for (std::byte& alpha : image.get_alpha_row(y).first(width)) {
        alpha = std::byte{rgba[3]};
        rgba += 4;
      }
    } else {
      for (std::uint32_t& pixel : image.get_argb_row(y).first(width)) {
        const unsigned alpha = rgba[3];
        pixel = alpha << 24U | (rgba[0] * alpha / 255) << 16U | (rgba[1] * alpha / 255) << 8U | rgba[2] * alpha / 255;
        rgba += 4;
      }
    }
  }
}

}  // namespace brolly::render
