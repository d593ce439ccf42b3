#pragma once

#include <filesystem>
#include <utility>
#include <vector>

#include "core/asset_error.hpp"
#include "games/match3/rules/level.hpp"

namespace brolly::match3 {

/// Loads the built-in levels, and logs those that are missing or corrupt.
class LevelLibrary {
 public:
  explicit LevelLibrary(std::filesystem::path assets_directory) : assets_directory_(std::move(assets_directory)) {}

  /// Throws AssetError.
  [[nodiscard]] Level load_level(int level_number);
  /// Returns a level with no goals if the file cannot be loaded.
  [[nodiscard]] Level load_level_or_placeholder(int level_number);
  [[nodiscard]] std::vector<AssetError> drain_asset_errors() { return asset_errors_.drain_errors(); }

 private:
  std::filesystem::path assets_directory_;
  AssetErrorLog asset_errors_;
};

}  // namespace brolly::match3
