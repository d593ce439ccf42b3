#pragma once

#include <filesystem>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace brolly {

/// An installed file is missing or corrupt. It is not an InputError, so it is never mistaken for an invalid save.
class AssetError : public std::runtime_error {
 public:
  /// `message` names `path`.
  AssetError(std::filesystem::path path, const std::string& message);
  [[nodiscard]] static AssetError from_cause(const std::filesystem::path& path, const std::string& cause);

  [[nodiscard]] const std::filesystem::path& get_path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Holds the errors of a loader that continues without the file, until they are reported. Thread-safe.
class AssetErrorLog {
 public:
  /// Ignores `error` if one with the same path has ever been added.
  void add_error(const AssetError& error);
  /// Returns the errors added since the previous call.
  [[nodiscard]] std::vector<AssetError> drain_errors();

 private:
  std::mutex mutex_;
  std::set<std::filesystem::path> failed_paths_;
  std::vector<AssetError> pending_errors_;
};

}  // namespace brolly
