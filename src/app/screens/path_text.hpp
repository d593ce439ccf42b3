#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/localised_text.hpp"
#include "render/canvas.hpp"

namespace brolly::app {

/// Splits `text` into lines of at most `width`, after a slash or a space where there is one, and otherwise between any
/// two characters. Beyond `max_line_count` lines, an ellipsis replaces those in the middle.
[[nodiscard]] std::vector<LocalisedText> wrap_path(render::Canvas& canvas, std::string_view text,
                                                   const render::TextStyle& style, float width,
                                                   std::size_t max_line_count);

/// Returns `text` with its middle replaced by an ellipsis if it is wider than `width`.
[[nodiscard]] LocalisedText elide_path(render::Canvas& canvas, std::string_view text, const render::TextStyle& style,
                                       float width);

}  // namespace brolly::app
