#include "render/text_layout_engine.hpp"

#include <unilbrk.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/parsing.hpp"

namespace brolly::render {
namespace {

/// Returns the results that `cache` has for `text`. It discards texts and results beyond a limit, to bound its memory.
template <typename Cache>
auto& get_cached_results(Cache& cache, const std::string& text) {
  constexpr std::size_t kMaxTextCount = 2048;
  constexpr std::size_t kMaxResultCount = 32;
  if (cache.size() > kMaxTextCount) {
    cache.clear();
  }
  auto& results = cache[text];
  if (results.size() > kMaxResultCount) {
    results.clear();
  }
  return results;
}

}  // namespace

int TextLayoutEngine::measure_width(const std::string& text, FontSpec font) {
  std::vector<MeasuredWidth>& widths = get_cached_results(width_cache_, text);
  const auto found = std::ranges::find(widths, font, &MeasuredWidth::font);
  return (found != widths.end() ? *found : widths.emplace_back(font, fonts_.measure_width(text, font))).width;
}

std::vector<std::string> TextLayoutEngine::wrap_lines(const std::string& text, FontSpec font, int max_width) {
  std::vector<WrappedText>& results = get_cached_results(wrap_cache_, text);
  const auto found = std::ranges::find_if(
      results, [&](const WrappedText& wrapped) { return wrapped.font == font && wrapped.max_width == max_width; });
  return (found != results.end() ? *found : results.emplace_back(font, max_width, break_lines(text, font, max_width)))
      .lines;
}

std::vector<std::string> TextLayoutEngine::break_lines(const std::string& text, FontSpec font, int max_width) {
  std::string breaks(text.size(), UC_BREAK_PROHIBITED);
  u8_possible_linebreaks(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), "UTF-8", breaks.data());
  breaks.push_back(UC_BREAK_MANDATORY);

  std::vector<std::string> lines;
  std::size_t start = 0;
  std::size_t previous_break = 0;
  const auto get_line_until = [&](std::size_t end) { return std::string{trim(text.substr(start, end - start))}; };
  const auto end_line = [&](std::size_t end) {
    lines.push_back(get_line_until(end));
    start = end;
  };
  for (std::size_t offset = 1; offset < breaks.size(); ++offset) {
    if (breaks[offset] != UC_BREAK_POSSIBLE && breaks[offset] != UC_BREAK_MANDATORY) {
      continue;
    }
    if (previous_break > start && measure_width(get_line_until(offset), font) > max_width) {
      end_line(previous_break);
    }
    if (breaks[offset] == UC_BREAK_MANDATORY) {
      end_line(offset);
    }
    previous_break = offset;
  }
  return lines;
}

}  // namespace brolly::render
