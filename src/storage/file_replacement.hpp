#pragma once

#include <filesystem>

namespace brolly::storage {

/// Renames `source` to `destination`, which may exist and may be read-only. Retries for 1 s while another program has
/// either file open, and then throws std::filesystem::filesystem_error.
void replace_file(const std::filesystem::path& source, const std::filesystem::path& destination);

}  // namespace brolly::storage
