#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace brolly {

/// Returns the file's contents. Throws InputError if it is unreadable or longer than `max_byte_count`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_byte_count);

}  // namespace brolly
