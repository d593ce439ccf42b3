#pragma once

#include <filesystem>
#include <string>

#include "render/draw_list.hpp"
#include "render/image.hpp"

struct SDL_Surface;  // NOLINT(readability-identifier-naming): a library's type

// Rasterisation of shapes and SVG documents. Sizes are in pixels.
namespace brolly::render {

/// Returns the alpha mask of a disc, or of a ring if `thickness` is not 0.
[[nodiscard]] Image rasterise_disc(int diameter, int thickness = 0);
/// Returns the inverse of a disc's alpha mask.
[[nodiscard]] Image rasterise_disc_complement(int diameter);
/// Returns the alpha mask of a round-capped diagonal of `extent`, with a margin of `thickness` on each side.
[[nodiscard]] Image rasterise_line(PixelSize extent, bool is_rising, int thickness);
/// Returns the SVG document at `path`. Throws AssetError if it is unreadable, truncated or has no valid size.
[[nodiscard]] std::string load_svg(const std::filesystem::path& path);
/// Returns the size of `svg` when scaled to fit `max_size`. Its root element must have `width` and `height`.
[[nodiscard]] PixelSize get_svg_size(const std::string& svg, PixelSize max_size);
/// `image` must have the size that get_svg_size returns.
void rasterise_svg(const std::string& svg, PixelSize max_size, Image& image);
/// Returns RGBA with straight alpha, which the caller must free. It can exceed `max_size` by an empty row or column.
[[nodiscard]] SDL_Surface* rasterise_svg_to_surface(const std::string& svg, PixelSize max_size);

}  // namespace brolly::render
