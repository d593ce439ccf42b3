#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <format>
#include <fstream>
#include <system_error>

#include "core/input_error.hpp"

namespace brolly {

std::string read_file(const std::filesystem::path& path, std::size_t max_byte_count) {
  std::ifstream file{path, std::ios::binary};
  std::string bytes;
  // Reads in blocks, because the size of a pipe is unknown.
  for (std::array<char, 16384> block{}; file && bytes.size() <= max_byte_count;) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (bytes.size() > max_byte_count) {
    throw InputError(std::format("{} is larger than the limit of {} bytes", path.string(), max_byte_count));
  }
  if (!file.eof()) {
    const std::error_code error{errno, std::generic_category()};
    // For a directory, Windows reports that permission is denied.
    std::error_code ignored;
    const std::error_code cause = is_directory(path, ignored) ? make_error_code(std::errc::is_a_directory) : error;
    throw InputError(std::format("cannot read {}: {}", path.string(), cause.message()));
  }
  return bytes;
}

}  // namespace brolly
