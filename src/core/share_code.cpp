#include "core/share_code.hpp"

#include <zstd.h>

#include <cstdint>
#include <format>
#include <memory>
#include <optional>
#include <ranges>
#include <utility>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "core/typed_text.hpp"

namespace brolly {
namespace {

constexpr std::string_view kCodePrefix = "brolly";
constexpr int kCodeVersion = 1;
/// Crockford's base 32, which omits the letters that resemble digits.
constexpr std::string_view kCodeAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr unsigned kBitsPerDigit = 5;
constexpr std::size_t kLengthDigitCount = 4;
constexpr std::size_t kChecksumDigitCount = 6;
constexpr std::size_t kHeaderDigitCount = kLengthDigitCount + kChecksumDigitCount;
/// Every zstd frame starts with these bytes, so a code omits them.
constexpr std::string_view kFrameMagic = "\x28\xb5\x2f\xfd";

/// Regroups a bit stream from `input_width` to `output_width` bits a character. The last is padded with zeros.
std::string regroup_bits(std::string_view input, unsigned input_width, unsigned output_width) {
  std::string output;
  unsigned bits = 0;
  unsigned bit_count = 0;
  for (const char value : input) {
    bits = bits << input_width | static_cast<unsigned char>(value);
    for (bit_count += input_width; bit_count >= output_width; bit_count -= output_width) {
      output += static_cast<char>(bits >> (bit_count - output_width) & ((1U << output_width) - 1));
    }
  }
  if (bit_count > 0) {
    output += static_cast<char>(bits << (output_width - bit_count) & ((1U << output_width) - 1));
  }
  return output;
}

/// Returns the low `digit_count` digits of `number`, least significant first.
std::string to_digits(std::uint64_t number, std::size_t digit_count) {
  std::string digits;
  for (; digits.size() < digit_count; number /= kCodeAlphabet.size()) {
    digits += static_cast<char>(number % kCodeAlphabet.size());
  }
  return digits;
}

std::string make_header(std::string_view body) {
  return to_digits(body.size(), kLengthDigitCount) +
         to_digits(std::to_underlying(hash_to_seed(body)), kChecksumDigitCount);
}

/// Returns the value of each digit in lower-case `text`, and skips other characters.
std::string read_digits(std::string_view text) {
  std::string digits;
  for (const char character : text) {
    const char corrected = character == 'i' || character == 'l' ? '1' : character;
    if (const std::size_t value = kCodeAlphabet.find(corrected == 'o' ? '0' : corrected);
        value != std::string_view::npos) {
      digits += static_cast<char>(value);
    }
  }
  return digits;
}

struct CodeLocation {
  std::string version;
  /// All text after the version's hyphen.
  std::string tail;
};

std::optional<CodeLocation> find_code(std::string_view text) {
  std::string compact = to_lower_case(normalise_characters(text));
  std::erase_if(compact, [](char character) { return std::string_view{" \t\r\n>"}.contains(character); });
  for (std::size_t index = compact.find(kCodePrefix); index != std::string::npos;
       index = compact.find(kCodePrefix, index + 1)) {
    const std::size_t start = index + kCodePrefix.size();
    const std::size_t end = compact.find_first_not_of("0123456789", start);
    if (end != std::string::npos && end > start && end - start <= 2 && compact[end] == '-') {
      return CodeLocation{compact.substr(start, end - start), compact.substr(end + 1)};
    }
  }
  return std::nullopt;
}

/// Returns the body that `digits` start with, after checking it against their header.
std::string_view read_body(std::string_view digits) {
  std::size_t length = 0;
  for (const char digit : digits.substr(0, kLengthDigitCount) | std::views::reverse) {
    length = length * kCodeAlphabet.size() + static_cast<std::size_t>(digit);
  }
  const std::string_view header = digits.substr(0, kHeaderDigitCount);
  const std::string_view body = digits.substr(header.size(), length);
  // A valid checksum with a wrong length means that the length itself is mistyped.
  if (header.size() < kHeaderDigitCount ||
      (body.size() < length && !make_header(body).ends_with(header.substr(kLengthDigitCount)))) {
    throw InputError("the code is cut short: some of its characters are missing");
  }
  if (make_header(body) != header) {
    throw InputError("the code is mistyped: some of its characters are wrong");
  }
  return body;
}

}  // namespace

std::string encode_share_code(std::string_view payload, std::string_view dictionary) {
  constexpr int kCompressionLevel = 19;
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
  // The limit on the frame keeps the code's text, with any line wrapping, under kMaxShareCodeBytes.
  std::string frame(kMaxShareCodeBytes / 2, '\0');
  const std::size_t size =
      ZSTD_compress_usingDict(context.get(), frame.data(), frame.size(), payload.data(), payload.size(),
                              dictionary.data(), dictionary.size(), kCompressionLevel);
  if (payload.size() > kMaxShareCodeBytes || ZSTD_isError(size) != 0) {
    throw InputError(std::format("{} bytes are too many for a code", payload.size()));
  }
  const std::string body = regroup_bits(frame.substr(kFrameMagic.size(), size - kFrameMagic.size()), 8, kBitsPerDigit);
  std::string code = std::format("{}{}-", kCodePrefix, kCodeVersion);
  for (const char digit : make_header(body) + body) {
    code += kCodeAlphabet[static_cast<std::size_t>(digit)];
  }
  return code;
}

bool contains_share_code(std::string_view text) { return text.size() <= kMaxShareCodeBytes && find_code(text); }

std::string decode_share_code(std::string_view text, std::string_view dictionary) {
  if (text.size() > kMaxShareCodeBytes) {
    throw InputError(std::format("the text is longer than {} bytes, so it is not a code", kMaxShareCodeBytes));
  }
  const std::optional<CodeLocation> location = find_code(text);
  if (!location) {
    throw InputError(std::format("{} is not a code: a code starts with {}{}-", quote(text), kCodePrefix, kCodeVersion));
  }
  if (std::stoi(location->version) > kCodeVersion) {
    throw InputError("the code is from a newer release of Brolly Arcade");
  }
  const std::string digits = read_digits(location->tail);
  const std::string_view body = read_body(digits);
  const std::string frame =
      std::string{kFrameMagic} + regroup_bits(body, kBitsPerDigit, 8).substr(0, body.size() * kBitsPerDigit / 8);
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::string payload(kMaxShareCodeBytes, '\0');
  const std::size_t size = ZSTD_decompress_usingDict(context.get(), payload.data(), payload.size(), frame.data(),
                                                     frame.size(), dictionary.data(), dictionary.size());
  if (ZSTD_isError(size) != 0) {
    throw InputError(std::format("the code cannot be decompressed: {}", ZSTD_getErrorName(size)));
  }
  payload.resize(size);
  return payload;
}

}  // namespace brolly
