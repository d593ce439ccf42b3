#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// UTF-8 text as people type or paste it.
namespace brolly {

/// Returns whether `byte` is an ASCII control character, such as a line feed or a tab.
[[nodiscard]] constexpr bool is_control_byte(char byte) {
  return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
}
/// Returns whether `byte` is the second or a later byte of a UTF-8 sequence.
[[nodiscard]] constexpr bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// Returns whether `text` is valid UTF-8 without null bytes.
[[nodiscard]] bool is_utf8_text(std::string_view text);
/// Returns the number of code points.
[[nodiscard]] std::size_t count_characters(std::string_view text);

/// Converts full-width letters, digits and punctuation, and no-break spaces, to ASCII. For syntax, not for names.
[[nodiscard]] std::string normalise_characters(std::string_view text);
/// Returns a key that is equal for valid UTF-8 texts which differ only in letter case or normalisation form.
[[nodiscard]] std::string fold_case(std::string_view text);
/// Removes the commas in numbers such as 4,500, and keeps those in lists such as 4000,6000.
[[nodiscard]] std::string remove_thousands_separators(std::string_view text);

}  // namespace brolly
