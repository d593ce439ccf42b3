#pragma once

#include <span>
#include <string>
#include <vector>

#include "render/draw_list.hpp"
#include "render/font_cache.hpp"
#include "render/text_layout_engine.hpp"

// Wraps text, and then shrinks it, until it fits a rectangle. Lengths are in pixels.
namespace brolly::render {

/// In font sizes.
inline constexpr float kParagraphLineSpacing = 1.35F;
inline constexpr float kLabelLineSpacing = 1.15F;

struct FittedText {
  /// Refers to the caller's string.
  const std::string* text = nullptr;
  /// Empty unless `text` is wrapped.
  std::vector<std::string> wrapped_lines;
  FontSpec font;
  float line_height = 0;
  /// That of the widest line.
  int width = 0;

  [[nodiscard]] std::span<const std::string> get_lines() const {
    return wrapped_lines.empty() ? std::span{text, 1} : std::span{wrapped_lines};
  }
};

/// Keeps `text` on one line, unless wrapping it lets the font be clearly larger, or with larger text at all larger.
[[nodiscard]] FittedText fit_label(TextLayoutEngine& engine, const std::string& text, FontSpec font, PixelSize size);
/// Shrinks `text` on one line.
[[nodiscard]] FittedText fit_line(TextLayoutEngine& engine, const std::string& text, FontSpec font, int max_width);
[[nodiscard]] FittedText fit_paragraph(TextLayoutEngine& engine, const std::string& text, FontSpec font,
                                       PixelSize size);

}  // namespace brolly::render
