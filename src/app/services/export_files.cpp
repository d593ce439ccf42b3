#include "app/services/export_files.hpp"

#include <algorithm>
#include <cerrno>
#include <format>
#include <fstream>
#include <functional>
#include <optional>
#include <set>
#include <system_error>

#include "core/parsing.hpp"
#include "storage/transfer.hpp"

namespace brolly::app {
namespace {

namespace fs = std::filesystem;

using PathOrError = std::expected<fs::path, std::string>;
/// Fills the empty file at a path, or returns the cause of its failure.
using FileWriter = std::function<std::expected<void, std::string>(const fs::path&)>;

/// Creates an empty file with an unused name. The creation is exclusive, so two processes get different names.
PathOrError create_unique_file(const fs::path& directory, const std::string& stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    fs::path path = directory / std::format("{}{}{}", stem, number == 1 ? "" : std::format("-{}", number), extension);
    if (std::ofstream{path, std::ios::noreplace}.is_open()) {
      return path;
    }
    if (const std::error_code error{errno, std::generic_category()}; error != std::errc::file_exists) {
      return std::unexpected{std::format("cannot export to {}: {}", path.string(), error.message())};
    }
  }
}

PathOrError write_new_file(const std::vector<fs::path>& directories, const std::string& stem,
                           std::string_view extension, const FileWriter& write) {
  const auto write_or_remove = [&](const fs::path& path) {
    const auto result = write(path);
    if (std::error_code ignored; !result) {
      fs::remove(path, ignored);
    }
    return result.transform([&] { return path; });
  };
  std::optional<std::string> first_error;
  for (const fs::path& directory : directories) {
    if (std::error_code ignored; fs::is_directory(directory, ignored)) {
      PathOrError path = create_unique_file(directory, stem, extension).and_then(write_or_remove);
      if (path) {
        return path;
      }
      first_error = first_error.value_or(path.error());
    }
  }
  return std::unexpected{first_error.value_or("cannot export: there is no home directory")};
}

/// Keeps the letters and digits of `name`, in any script, and joins its words with hyphens.
std::string make_file_stem(std::string_view name) {
  std::string stem = "brolly-";
  for (const char byte : to_lower_case(name)) {
    if (static_cast<unsigned char>(byte) >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
      stem += byte;
    } else if (!stem.ends_with('-')) {
      stem += '-';
    }
  }
  return stem.substr(0, stem.find_last_not_of('-') + 1);
}

bool has_export_name(const fs::path& path) {
  const std::string name = to_lower_case(path.filename().string());
  return name.contains("brolly") && name.ends_with(".db");
}

}  // namespace

std::expected<fs::path, std::string> export_to_new_file(storage::SaveFile& file,
                                                        const std::vector<fs::path>& directories, Date date) {
  return write_new_file(directories, make_file_stem(format_iso_date(date)), ".db", [&](const fs::path& path) {
    return storage::export_save(file, path).transform([](auto /*game_count*/) {});
  });
}

std::expected<fs::path, std::string> write_new_text_file(const std::vector<fs::path>& directories,
                                                         std::string_view name, const std::string& contents) {
  return write_new_file(directories, make_file_stem(name), ".txt",
                        [&](const fs::path& path) -> std::expected<void, std::string> {
                          if (std::ofstream stream{path, std::ios::binary}; !(stream << contents).flush()) {
                            return std::unexpected{std::format("cannot write {}", path.string())};
                          }
                          return {};
                        });
}

std::vector<ExportFile> find_export_files(storage::SaveFile& file, std::vector<fs::path> directories) {
  const fs::path save_path = storage::get_save_path(file);
  directories.push_back(save_path.parent_path());
  std::error_code ignored;
  // Two of the directories can be the same.
  std::set visited_paths{fs::weakly_canonical(save_path, ignored)};
  std::vector<ExportFile> files;
  for (const fs::path& directory : directories) {
    for (fs::directory_iterator entry{directory, ignored}; entry != fs::directory_iterator{};
         entry.increment(ignored)) {
      if (has_export_name(*entry) && entry->is_regular_file(ignored) &&
          visited_paths.insert(fs::weakly_canonical(*entry, ignored)).second) {
        files.push_back({*entry, entry->last_write_time(ignored)});
      }
    }
  }
  std::ranges::stable_sort(files, std::greater{}, &ExportFile::modification_time);
  return files;
}

}  // namespace brolly::app
