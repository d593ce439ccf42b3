#pragma once

// Where the app writes exports and looks for them. These functions access the disk, so they run on the storage thread.

#include <expected>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"

namespace brolly::storage {
class SaveFile;
}  // namespace brolly::storage

namespace brolly::app {

struct ExportFile {
  std::filesystem::path path;
  std::filesystem::file_time_type modification_time;
};

/// Exports the save to a new file, named after `date`, in the first of `directories` that exists and accepts it.
/// Returns the file's path, or the first error.
[[nodiscard]] std::expected<std::filesystem::path, std::string> export_to_new_file(
    storage::SaveFile& file, const std::vector<std::filesystem::path>& directories, Date date);

/// Like export_to_new_file, for text. The file's name has only the letters and digits of `name`.
[[nodiscard]] std::expected<std::filesystem::path, std::string> write_new_text_file(
    const std::vector<std::filesystem::path>& directories, std::string_view name, const std::string& contents);

/// Returns the files named `*brolly*.db` in `directories` and beside the save, newest first, without the save itself.
[[nodiscard]] std::vector<ExportFile> find_export_files(storage::SaveFile& file,
                                                        std::vector<std::filesystem::path> directories);

}  // namespace brolly::app
