#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// The `key: value` lines of level, puzzle and stage files.
namespace brolly {

struct FieldLine {
  /// In lower case, with full-width letters converted.
  std::string key;
  /// Trimmed, and otherwise as typed.
  std::string_view value;
};

/// Splits `line` at its first colon, which may be full-width. Returns nothing if it has none.
[[nodiscard]] std::optional<FieldLine> split_field_line(std::string_view line);

/// Calls `parse_line`. If it throws InputError, throws one whose message starts with "line `line_number`: ".
void call_with_line_number(std::int64_t line_number, const std::function<void()>& parse_line);

/// Returns a name or a tip. Throws InputError unless it is UTF-8 of at most `max_character_count` characters.
[[nodiscard]] std::string parse_player_text(std::string_view text, std::size_t max_character_count);

}  // namespace brolly
