#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <system_error>

namespace brolly::test {

/// Creates an empty directory. The destructor removes it recursively.
class TempDirectory {
 public:
  TempDirectory() {
    std::random_device entropy;
    do {
      path_ = std::filesystem::temp_directory_path() / ("brolly-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
  }
  TempDirectory(const TempDirectory&) = delete;
  TempDirectory& operator=(const TempDirectory&) = delete;
  ~TempDirectory() {
    std::error_code ignored_error;
    std::filesystem::remove_all(path_, ignored_error);
  }

  [[nodiscard]] const std::filesystem::path& get_path() const { return path_; }
  [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace brolly::test
