#include "core/parsing.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <limits>
#include <system_error>
#include <utility>

#include "core/input_error.hpp"
#include "core/typed_text.hpp"

namespace brolly {
namespace {

constexpr std::string_view kWhitespace = " \t\r\n\v\f";
/// The byte-order mark, the no-break space and the ideographic space.
constexpr std::array<std::string_view, 3> kMultibyteSpaces{"\uFEFF", "\u00A0", "\u3000"};

template <typename Number>
Number parse_bounded(std::string_view text, Number min, Number max, std::string_view value_name) {
  text = trim(text);
  const std::string digits = remove_thousands_separators(normalise_characters(text));
  const char* end = digits.data() + digits.size();
  Number number{};
  const auto [parsed_end, error] = std::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0), end, number);
  if (error != std::errc{} || parsed_end != end || number < min || number > max) {
    throw InputError(std::format("{} must be a whole number from {} to {}, not {}", value_name, min, max, quote(text)));
  }
  return number;
}

Tokens split_at_any(std::string_view text, std::string_view separators) {
  Tokens tokens;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    tokens.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return tokens;
}

Tokens split_non_empty(std::string_view text, std::string_view separators) {
  Tokens tokens = split_at_any(text, separators);
  std::erase(tokens, "");
  return tokens;
}

}  // namespace

std::string_view trim(std::string_view text) {
  for (std::size_t previous_size = 0; std::exchange(previous_size, text.size()) != text.size();) {
    text.remove_prefix(std::min(text.find_first_not_of(kWhitespace), text.size()));
    text = text.substr(0, text.find_last_not_of(kWhitespace) + 1);
    for (const std::string_view space : kMultibyteSpaces) {
      text.remove_prefix(text.starts_with(space) ? space.size() : 0);
      text.remove_suffix(text.ends_with(space) ? space.size() : 0);
    }
  }
  return text;
}

std::string to_lower_case(std::string_view text) {
  std::string result{text};
  for (char& character : result) {
    if (character >= 'A' && character <= 'Z') {
      character = static_cast<char>(character - 'A' + 'a');
    }
  }
  return result;
}

Tokens split(std::string_view text, char separator) { return split_at_any(text, {&separator, 1}); }

Tokens split_tokens(std::string_view text) { return split_non_empty(text, " \t\r\n\v\f,"); }

std::string quote(std::string_view text) {
  constexpr std::size_t kMaxLength = 60;
  // The `?` format escapes control characters and invalid UTF-8.
  return std::format("{:?}{}", text.substr(0, kMaxLength), text.size() > kMaxLength ? "..." : "");
}

std::int64_t parse_number(std::string_view text, std::int64_t min, std::int64_t max, std::string_view value_name) {
  return parse_bounded(text, min, max, value_name);
}

Seed parse_seed(std::string_view text) {
  return Seed{parse_bounded<std::uint64_t>(text, 0, std::numeric_limits<std::uint64_t>::max(), "the seed")};
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names, std::string_view value_name) {
  const auto found = std::ranges::find(names, to_lower_case(normalise_characters(trim(text))));
  if (found == names.end()) {
    throw InputError(std::format("{} must be {} or {}, not {}", value_name, join(names.first(names.size() - 1), ", "),
                                 names.back(), quote(text)));
  }
  return static_cast<std::size_t>(found - names.begin());
}

Grid<std::string> split_board(std::string_view text) {
  if (text.size() > kMaxBoardTextLength) {
    throw InputError(std::format("the board is longer than {} characters", kMaxBoardTextLength));
  }
  std::string normalised = normalise_characters(text);
  // A spreadsheet may export semicolons, quoted cells and rows of empty cells.
  std::ranges::replace_if(normalised, [](char character) { return character == ';' || character == '"'; }, ' ');
  Tokens rows = split_at_any(normalised, "/\r\n");
  std::erase_if(rows, [](std::string_view row) { return split_tokens(row).empty(); });
  const std::size_t column_count = rows.empty() ? 0 : split_tokens(rows.front()).size();
  if (column_count == 0) {
    throw InputError("the board is empty");
  }
  Grid<std::string> board{static_cast<int>(rows.size()), static_cast<int>(column_count)};
  auto cell = board.begin();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Tokens cells = split_tokens(rows[row]);
    if (cells.size() != column_count) {
      throw InputError(
          std::format("row {} of the board has {} cells, but row 0 has {}", row, cells.size(), column_count));
    }
    cell = std::ranges::transform(cells, cell, to_lower_case).out;
  }
  return board;
}

}  // namespace brolly
