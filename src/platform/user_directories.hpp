#pragma once

#include <filesystem>

namespace brolly::platform {

/// The directories in which the player keeps files. Each may be empty, or may not exist.
struct UserDirectories {
  std::filesystem::path home;
  std::filesystem::path documents;
  std::filesystem::path downloads;
  /// Its files survive a restart, but the system may delete old ones.
  std::filesystem::path temporary;
};

}  // namespace brolly::platform
