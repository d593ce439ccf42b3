#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Bytes as text that survives a chat program: "brolly1-", then in base 32 the length, a checksum and a zstd frame.
namespace brolly {

/// The limit on a code's payload, and on the text that is searched for a code.
inline constexpr std::size_t kMaxShareCodeBytes = 256 << 10;

/// `dictionary` is text that resembles `payload`, and decoding needs the same one. Throws InputError if `payload` is
/// longer than kMaxShareCodeBytes.
[[nodiscard]] std::string encode_share_code(std::string_view payload, std::string_view dictionary);

[[nodiscard]] bool contains_share_code(std::string_view text);

/// Returns the payload of the first code in `text`. Ignores letter case, surrounding text, and line breaks, spaces and
/// punctuation inside the code. Throws InputError, which says if the code is truncated, mistyped or of a newer version.
[[nodiscard]] std::string decode_share_code(std::string_view text, std::string_view dictionary);

}  // namespace brolly
