#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "core/asset_error.hpp"
#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

/// Loads the initial states of the built-in puzzles, which are numbered from 1 to kPuzzleCount.
class PuzzleLibrary {
 public:
  explicit PuzzleLibrary(std::filesystem::path assets_directory) : assets_directory_(std::move(assets_directory)) {}

  /// Throws AssetError.
  [[nodiscard]] GameState load_puzzle(int number) const;
  /// Logs the error and returns std::nullopt if the file is missing or corrupt.
  [[nodiscard]] std::optional<GameState> try_load_puzzle(int number);
  [[nodiscard]] std::vector<AssetError> drain_asset_errors() { return asset_errors_.drain_errors(); }

 private:
  std::filesystem::path assets_directory_;
  AssetErrorLog asset_errors_;
};

}  // namespace brolly::twenty48
