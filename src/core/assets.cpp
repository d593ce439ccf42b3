#include "core/assets.hpp"

#include "core/files.hpp"
#include "core/typed_text.hpp"

namespace brolly {

std::string read_asset(const std::filesystem::path& path, std::size_t max_byte_count) {
  try {
    return read_file(path, max_byte_count);
  } catch (const InputError& error) {
    throw AssetError(path, error.what());
  }
}

std::string read_text_asset(const std::filesystem::path& path, std::size_t max_byte_count) {
  std::string text = read_asset(path, max_byte_count);
  if (!is_utf8_text(text)) {
    throw AssetError::from_cause(path, "it is not UTF-8 text");
  }
  if (!text.ends_with('\n')) {
    throw AssetError::from_cause(path, "it does not end with a newline, so it may be truncated");
  }
  return text;
}

}  // namespace brolly
