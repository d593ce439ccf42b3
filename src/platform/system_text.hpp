#pragma once

#include <optional>
#include <string>

#include "render/font_cache.hpp"
#include "render/image.hpp"

namespace brolly::platform {

/// Like FontCache::render_text, with the system's fonts and text shaping, for a name in a script that the program's
/// fonts lack. Returns std::nullopt if the system cannot draw text. Each system has its own implementation file.
[[nodiscard]] std::optional<render::Image> rasterise_system_text(const std::string& text, render::FontSpec font);
/// Returns the width of the image that `rasterise_system_text` would return, without drawing it.
[[nodiscard]] std::optional<int> measure_system_text(const std::string& text, render::FontSpec font);

}  // namespace brolly::platform
