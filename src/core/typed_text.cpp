#include "core/typed_text.hpp"

#include <unicase.h>
#include <uninorm.h>
#include <unistr.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <ranges>

namespace brolly {
namespace {

const std::uint8_t* get_bytes(std::string_view text) { return reinterpret_cast<const std::uint8_t*>(text.data()); }

std::size_t count_leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

/// Copies and frees the result of a libunistring conversion.
std::string take_converted_text(std::uint8_t* bytes, std::size_t length) {
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> owner{bytes, std::free};
  if (!owner) {
    throw std::bad_alloc{};
  }
  return {reinterpret_cast<const char*>(bytes), length};
}

}  // namespace

bool is_utf8_text(std::string_view text) {
  return !text.contains('\0') && u8_check(get_bytes(text), text.size()) == nullptr;
}

std::size_t count_characters(std::string_view text) { return u8_mbsnlen(get_bytes(text), text.size()); }

std::string normalise_characters(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
    return std::string{text};
  }
  std::size_t length = 0;
  std::uint8_t* bytes = u8_normalize(UNINORM_NFKC, get_bytes(text), text.size(), nullptr, &length);
  // NFKC keeps the enumeration comma, which separates the items of a Chinese list.
  return take_converted_text(bytes, length) | std::views::split(std::string_view{"、"}) | std::views::join_with(',') |
         std::ranges::to<std::string>();
}

std::string fold_case(std::string_view text) {
  std::size_t length = 0;
  std::uint8_t* bytes = u8_casefold(get_bytes(text), text.size(), nullptr, UNINORM_NFKC, nullptr, &length);
  return take_converted_text(bytes, length);
}

std::string remove_thousands_separators(std::string_view text) {
  constexpr std::size_t kGroupLength = 3;
  std::string result;
  while (!text.empty()) {
    const std::size_t digit_count = count_leading_digits(text);
    const bool is_first_group = digit_count > 0 && digit_count <= kGroupLength && !text.starts_with('0');
    const std::size_t length = std::max(1UZ, digit_count);
    result += text.substr(0, length);
    text.remove_prefix(length);
    while (is_first_group && text.starts_with(',') && count_leading_digits(text.substr(1)) == kGroupLength) {
      result += text.substr(1, kGroupLength);
      text.remove_prefix(1 + kGroupLength);
    }
  }
  return result;
}

}  // namespace brolly
