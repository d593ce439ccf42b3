#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include "core/files.hpp"
#include "support/temp_directory.hpp"

namespace brolly::test {

enum class FileFault : std::uint8_t { missing, empty, truncated, garbled, directory };

inline constexpr std::array kFileFaults{FileFault::missing, FileFault::empty, FileFault::truncated, FileFault::garbled,
                                        FileFault::directory};

/// A temporary tree of symbolic links to the real assets, in which a test replaces single files.
class AssetsCopy {
 public:
  AssetsCopy() { restore_files(); }

  [[nodiscard]] std::filesystem::path get_path() const { return directory_ / "assets"; }
  [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return get_path() / name; }

  void restore_files() const {
    std::filesystem::remove_all(get_path());
    for (const auto& entry : std::filesystem::recursive_directory_iterator{BROLLY_ASSETS}) {
      if (entry.is_regular_file()) {
        add_link(entry.path(), entry.path().lexically_relative(BROLLY_ASSETS));
      }
    }
  }

  void add_link(const std::filesystem::path& target, const std::string& name) const {
    std::filesystem::create_directories((*this / name).parent_path());
    std::filesystem::create_symlink(target, *this / name);
  }

  void replace_file(const std::string& name, const std::string& bytes) const {
    std::filesystem::remove(*this / name);
    std::ofstream{*this / name, std::ios::binary} << bytes;
  }

  void inject_fault(const std::string& name, FileFault fault) const {
    constexpr std::size_t kMaxByteCount = 256 << 20;
    std::string bytes = read_file(*this / name, kMaxByteCount);
    std::filesystem::remove(*this / name);
    switch (fault) {
      case FileFault::missing: break;
      case FileFault::empty: replace_file(name, {}); break;
      case FileFault::truncated:
        // A text file that is cut at the end of a line can be valid.
        replace_file(name, bytes.substr(0, bytes.find_first_not_of('\n', bytes.size() / 2) + 1));
        break;
      case FileFault::garbled:
        for (std::size_t index = 0; index < bytes.size(); index += 3) {
          bytes[index] = static_cast<char>(~bytes[index]);
        }
        replace_file(name, bytes);
        break;
      case FileFault::directory: std::filesystem::create_directory(*this / name); break;
    }
  }

 private:
  TempDirectory directory_;
};

}  // namespace brolly::test
