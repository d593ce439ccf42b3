#include "app/screens/path_text.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <string>

#include "core/typed_text.hpp"

namespace brolly::app {
namespace {

/// Returns the first byte offset from `offset` on that is not inside a UTF-8 sequence.
std::size_t find_character_start(std::string_view text, std::size_t offset) {
  while (offset < text.size() && is_continuation_byte(text[offset])) {
    ++offset;
  }
  return offset;
}

/// Returns the greatest length from 1 to `max_length` for which `can_fit` is true, or 1 if there is none.
std::size_t find_max_length(std::size_t max_length, const auto& can_fit) {
  const auto lengths = std::views::iota(1, static_cast<int>(max_length) + 1);
  return std::max<std::size_t>(1, std::ranges::partition_point(lengths, can_fit) - lengths.begin());
}

LocalisedText to_text(std::string_view text) { return LocalisedText::from_verbatim(std::string{text}); }

}  // namespace

std::vector<LocalisedText> wrap_path(render::Canvas& canvas, std::string_view text, const render::TextStyle& style,
                                     float width, std::size_t max_line_count) {
  std::vector<LocalisedText> lines;
  while (!text.empty()) {
    const auto get_prefix = [&](std::size_t length) { return text.substr(0, find_character_start(text, length)); };
    std::string_view line = get_prefix(find_max_length(text.size(), [&](std::size_t length) {
      return canvas.measure_text_width(to_text(get_prefix(length)), style) <= width;
    }));
    if (const std::size_t index = line.find_last_of("/\\ "); line != text && index != std::string_view::npos) {
      line = line.substr(0, index + 1);
    }
    lines.push_back(to_text(line));
    text.remove_prefix(line.size());
  }
  if (lines.size() > max_line_count) {
    const auto first_elided = lines.begin() + static_cast<std::ptrdiff_t>((max_line_count - 1) / 2);
    *first_elided = to_text("…");
    lines.erase(first_elided + 1, lines.end() - static_cast<std::ptrdiff_t>(max_line_count / 2));
  }
  return lines;
}

LocalisedText elide_path(render::Canvas& canvas, std::string_view text, const render::TextStyle& style, float width) {
  if (canvas.measure_text_width(to_text(text), style) <= width) {
    return to_text(text);
  }
  const auto keep_ends = [&](std::size_t length) {
    return to_text(std::format("{}…{}", text.substr(0, find_character_start(text, length)),
                               text.substr(find_character_start(text, text.size() - std::min(length, text.size())))));
  };
  return keep_ends(find_max_length(text.size() / 2, [&](std::size_t length) {
    return canvas.measure_text_width(keep_ends(length), style) <= width;
  }));
}

}  // namespace brolly::app
