#include "core/field_line.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "core/typed_text.hpp"

namespace brolly {

std::optional<FieldLine> split_field_line(std::string_view line) {
  constexpr std::string_view kFullWidthColon = "：";
  const std::size_t colon_index = std::min(line.find(':'), line.find(kFullWidthColon));
  if (colon_index == std::string_view::npos) {
    return std::nullopt;
  }
  return FieldLine{to_lower_case(trim(normalise_characters(line.substr(0, colon_index)))),
                   trim(line.substr(colon_index + (line[colon_index] == ':' ? 1 : kFullWidthColon.size())))};
}

void call_with_line_number(std::int64_t line_number, const std::function<void()>& parse_line) {
  try {
    parse_line();
  } catch (const InputError& error) {
    throw InputError(std::format("line {}: {}", line_number, error.what()));
  }
}

std::string parse_player_text(std::string_view text, std::size_t max_character_count) {
  if (!is_utf8_text(text)) {
    throw InputError("this is not UTF-8 text; save the file as UTF-8");
  }
  if (count_characters(text) > max_character_count) {
    throw InputError(std::format("this is too long: the limit is {} characters", max_character_count));
  }
  // No-break spaces, which come with pasted text, would prevent wrapping.
  return text | std::views::split(std::string_view{"\u00A0"}) | std::views::join_with(' ') |
         std::ranges::to<std::string>();
}

}  // namespace brolly
