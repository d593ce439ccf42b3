#pragma once

#include <cstddef>
#include <cstdint>
#include <format>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/grid.hpp"
#include "core/random.hpp"

// Parsing of command-line arguments and text files. The parse functions and split_board throw InputError.
namespace brolly {

using Tokens = std::vector<std::string_view>;

/// Removes leading and trailing whitespace, including CR, byte-order marks, and no-break and ideographic spaces.
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string to_lower_case(std::string_view text);

/// Splits `text` at `separator` and trims each token. Empty tokens are kept, so line numbers are preserved.
[[nodiscard]] Tokens split(std::string_view text, char separator);
/// Splits `text` at whitespace and commas, and omits empty tokens.
[[nodiscard]] Tokens split_tokens(std::string_view text);

/// Formats each of `items` and concatenates the results with `separator` between them.
[[nodiscard]] std::string join(std::ranges::input_range auto&& items, std::string_view separator) {
  std::string text;
  for (std::string_view prefix; const auto& item : items) {
    text += std::format("{}{}", std::exchange(prefix, separator), item);
  }
  return text;
}

/// Returns `text` quoted, escaped and truncated to 60 bytes, for an error message.
[[nodiscard]] std::string quote(std::string_view text);

/// Parses a decimal integer in [min, max], which may have full-width digits and thousands separators. `value_name`
/// identifies it in the error message.
[[nodiscard]] std::int64_t parse_number(std::string_view text, std::int64_t min, std::int64_t max,
                                        std::string_view value_name);
[[nodiscard]] Seed parse_seed(std::string_view text);

/// Returns the index of `text` in `names`, ignoring case. The error message has `value_name` and lists `names`.
[[nodiscard]] std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names,
                                       std::string_view value_name);

inline constexpr std::size_t kMaxBoardTextLength = 4096;

/// Returns the cells of a `--board` argument in lower case. `/` or a newline separates rows, and commas or spaces
/// separate cells.
[[nodiscard]] Grid<std::string> split_board(std::string_view text);

}  // namespace brolly
