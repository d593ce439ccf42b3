#include "render/text_fitting.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace brolly::render {
namespace {

constexpr int kMinFittedFontSize = 4;

/// Returns `text` wrapped at the largest font size from `font.size` down to `min_font_size` at which it fits `size`.
std::optional<FittedText> fit_wrapped_lines(TextLayoutEngine& engine, const std::string& text, FontSpec font,
                                            PixelSize size, float line_spacing, int min_font_size) {
  for (; font.size >= min_font_size; font.size -= 1 + font.size / 32) {
    std::vector<std::string> lines = engine.wrap_lines(text, font, size.width);
    const float line_height = static_cast<float>(font.size) * line_spacing;
    if (static_cast<float>(lines.size()) * line_height > static_cast<float>(size.height + 1)) {
      continue;
    }
    int width = 0;
    for (const std::string& line : lines) {
      width = std::max(width, engine.measure_width(line, font));
    }
    if (width <= size.width + 1) {
      return FittedText{&text, std::move(lines), font, line_height, width};
    }
  }
  return std::nullopt;
}

}  // namespace

FittedText fit_line(TextLayoutEngine& engine, const std::string& text, FontSpec font, int max_width) {
  // The tolerance is for a rectangle that was measured to fit, and then rounded.
  max_width = std::max(0, max_width) + 1;
  int width = engine.measure_width(text, font);
  while (width > max_width && font.size > kMinFittedFontSize) {
    font.size = std::clamp(font.size * max_width / width, kMinFittedFontSize, font.size - 1);
    width = engine.measure_width(text, font);
  }
  return {&text, {}, font, static_cast<float>(font.size) * kLabelLineSpacing, width};
}

FittedText fit_label(TextLayoutEngine& engine, const std::string& text, FontSpec font, PixelSize size) {
  FittedText line = fit_line(engine, text, font, size.width);
  const int min_wrapped_size = line.font.size + 1 + (engine.get_text_scale() > 1 ? 0 : line.font.size / 12);
  font.size = std::min(font.size, static_cast<int>(static_cast<float>(size.height + 1) / (2 * kLabelLineSpacing)));
  return fit_wrapped_lines(engine, text, font, size, kLabelLineSpacing, min_wrapped_size).value_or(std::move(line));
}

FittedText fit_paragraph(TextLayoutEngine& engine, const std::string& text, FontSpec font, PixelSize size) {
  std::optional<FittedText> fitted = fit_wrapped_lines(engine, text, font, size, kParagraphLineSpacing, font.size);
  if (!fitted) {
    fitted = fit_wrapped_lines(engine, text, font, size, kLabelLineSpacing, kMinFittedFontSize);
  }
  return fitted ? *std::move(fitted) : fit_line(engine, text, {kMinFittedFontSize, font.weight}, size.width);
}

}  // namespace brolly::render
