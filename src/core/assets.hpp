#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "core/asset_error.hpp"
#include "core/input_error.hpp"

// Reading of installed files. Every function throws AssetError.
namespace brolly {

[[nodiscard]] std::string read_asset(const std::filesystem::path& path, std::size_t max_byte_count);

/// Also requires UTF-8 and a final newline, without which a truncated line could parse as another value.
[[nodiscard]] std::string read_text_asset(const std::filesystem::path& path, std::size_t max_byte_count);

/// Returns `parse(text)` for the file's text, and converts its InputError.
[[nodiscard]] auto parse_text_asset(const std::filesystem::path& path, std::size_t max_byte_count, const auto& parse) {
  try {
    return parse(read_text_asset(path, max_byte_count));
  } catch (const InputError& error) {
    throw AssetError::from_cause(path, error.what());
  }
}

}  // namespace brolly
